package building

import (
	"cmp"
	"strings"
)

// Label returns what to call an element in a sentence: its name, or its class
// if it has none. Revit's "Family:Type:123456" becomes "Family 123456".
func Label(name, class string) string {
	parts := strings.Split(strings.TrimSpace(name), ":")
	if id := parts[len(parts)-1]; len(parts) > 2 && id != "" && strings.Trim(id, "0123456789") == "" {
		return parts[0] + " " + id
	}
	return cmp.Or(strings.TrimSpace(name), class)
}
