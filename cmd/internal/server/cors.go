package server

import (
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/idna"
)

// AnyOrigin lets the pages of every site call the API.
const AnyOrigin = "*"

var defaultPorts = map[string]uint64{"http": 80, "https": 443}

// ParseOrigin returns a site's origin as browsers send it: in lower case, with
// its name in ASCII, and without a default port. It refuses what no browser would send.
func ParseOrigin(text string) (string, error) {
	if text == AnyOrigin {
		return text, nil
	}
	address, err := url.Parse(text)
	if err != nil || address.Scheme == "" || address.Hostname() == "" {
		return "", errors.New("it needs a scheme and a host")
	}
	hasPath := address.Path != "" && address.Path != "/"
	if hasPath || address.User != nil || strings.ContainsAny(text, "?#") {
		return "", errors.New("an origin has no path, query or user")
	}
	host, err := hostAsSent(address.Hostname())
	if err != nil {
		return "", err
	}
	origin := address.Scheme + "://" + host
	if address.Port() == "" {
		return origin, nil
	}
	port, err := strconv.ParseUint(address.Port(), 10, 16)
	if err != nil || port == 0 {
		return "", errors.New("a port is from 1 to 65535")
	}
	if port == defaultPorts[address.Scheme] {
		return origin, nil
	}
	return origin + ":" + strconv.FormatUint(port, 10), nil
}

func hostAsSent(host string) (string, error) {
	if ip, err := netip.ParseAddr(host); err == nil {
		if ip.Is4() {
			return ip.String(), nil
		}
		return "[" + ip.String() + "]", nil
	}
	if strings.ContainsAny(host, "*,") {
		return "", errors.New("it must be one site; give the flag once for each")
	}
	lastLabel := host[strings.LastIndex(host, ".")+1:]
	if _, err := strconv.Atoi(lastLabel); err == nil {
		return "", errors.New("its host is neither a name nor a whole IP address")
	}
	if utf8.RuneCountInString(host) == len(host) {
		return strings.ToLower(host), nil
	}
	return idna.Lookup.ToASCII(host)
}

// allowOrigin reports whether the request's site may call the API, and says so in the reply's header.
func (s *Server) allowOrigin(w http.ResponseWriter, r *http.Request) bool {
	if len(s.options.Origins) == 0 {
		return false
	}
	w.Header().Set("Vary", "Origin")
	for _, allowed := range s.options.Origins {
		if allowed == AnyOrigin || allowed == r.Header.Get("Origin") {
			w.Header().Set("Access-Control-Allow-Origin", allowed)
			w.Header().Set("Access-Control-Expose-Headers", "Retry-After")
			return true
		}
	}
	return false
}

func answerPreflight(w http.ResponseWriter) {
	w.Header().Set("Access-Control-Allow-Methods", "GET, POST")
	w.Header().Set("Access-Control-Allow-Headers", "Content-Type")
	w.WriteHeader(http.StatusNoContent)
}
