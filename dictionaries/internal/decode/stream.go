package decode

import (
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Stream returns a text of any size, which may be a gzip, as UTF-8 that has not been checked.
func Stream(source io.Reader) (io.Reader, error) {
	input, head := peek(source)
	if strings.HasPrefix(head, zipMagic) {
		return nil, errors.New("it is a zip; unpack it, and give the text inside")
	}
	if strings.HasPrefix(head, gzipMagic) {
		var err error
		if input, head, err = gunzip(input); err != nil {
			return nil, err
		}
	}
	return transform.NewReader(input, unicode.BOMOverride(transform.Nop)), refuseBinary(head)
}
