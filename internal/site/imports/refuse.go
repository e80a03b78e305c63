// Package imports holds what the actions that import tables have in common.
package imports

import (
	"errors"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// Refuse turns a table's fault into a refusal that names the option which would
// settle it. optionsAt is where the action takes table.Options: "options." or,
// among its own arguments, "". Any other error, or nil, is returned as it is.
func Refuse(err error, optionsAt string) error {
	fault, ok := errors.AsType[*table.Error](err)
	if !ok {
		return err
	}
	if fault.TooLarge {
		return refusal.New(refusal.TooLarge, "%v.", fault)
	}
	refused := refusal.New(refusal.InvalidInput, "%v.", fault)
	if fault.Option == "" {
		return refused.Then("Nothing was imported. Correct the file and upload it again.")
	}
	return refused.Then("Nothing was imported. Set %s%s, or correct the file.", optionsAt, fault.Option).
		WithDetails(map[string]string{"option": fault.Option})
}
