package action

import (
	"errors"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/item"
)

type subscription[E any] func(*Call, E) error

// Subscribe has react called for every event of type E, within the transaction
// that emits it and with every item in sight. This is how workspaces feed each
// other without importing each other.
func Subscribe[E any](m *Module, react func(*Call, E) error) { m.Provide(subscription[E](react)) }

// Emit hands an event to its subscribers now. Their error is the caller's.
func Emit[E any](c *Call, event E) error {
	for _, react := range Parts[subscription[E]](c.Catalog()) {
		if err := react(c.Unscoped(), event); err != nil {
			return err
		}
	}
	return nil
}

// Saved is emitted after a handler returns, naming the items that it saved, and
// again for those that subscribers save in turn.
type Saved struct {
	Items []item.Ref
	// Edited leaves out the items that are new, on which nothing can have relied.
	Edited []item.Ref
}

// Includes reports whether any of the items is of one of the kinds.
func (s Saved) Includes(kinds ...string) bool {
	return slices.ContainsFunc(s.Items, func(ref item.Ref) bool { return slices.Contains(kinds, ref.Kind) })
}

func (c *Call) settle() error {
	const maxRounds = 12
	for range maxRounds {
		saved, edited := c.work.TakeNews()
		if len(saved) == 0 {
			return nil
		}
		if err := Emit(c, Saved{saved, edited}); err != nil {
			return err
		}
	}
	return errors.New("subscribers keep saving in answer to each other")
}
