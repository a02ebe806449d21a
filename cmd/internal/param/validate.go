package param

// A Naming returns a parameter and its value as their user would type them: as a flag, or in a query.
// The value may be empty.
type Naming func(name, value string) string

// An InvalidError is a request that makes no sense as it stands.
type InvalidError string

func (e InvalidError) Error() string { return string(e) }

// Given is a parameter's name if it was given, and otherwise empty.
type Given string

// If returns a parameter's name, if it was given.
func If(given bool, name string) Given {
	if !given {
		return ""
	}
	return Given(name)
}

// AtMostOne refuses two given parameters of any one group.
func (name Naming) AtMostOne(groups ...[]Given) error {
	for _, group := range groups {
		first := ""
		for _, given := range group {
			if given == "" {
				continue
			}
			if first != "" {
				return InvalidError(name(first, "") + " and " + name(string(given), "") + " cannot go together")
			}
			first = string(given)
		}
	}
	return nil
}
