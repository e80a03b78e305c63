package logistics

import "github.com/holdpoint/holdpoint/internal/core/action"

// A selection is what the page has picked out, by key. An empty value clears one.
type selection map[string]string

// focus points the caller's page at part of a shift.
func focus(c *action.Call, s *shiftItem, region string, picked selection) error {
	for key, value := range picked {
		if err := c.Select(s.Ref, key, value); err != nil {
			return err
		}
	}
	return c.Select(s.Ref, "focus", region)
}
