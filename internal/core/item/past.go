package item

import (
	"slices"
	"time"
)

// AsOf returns an item as it was at a moment, or as it was first if it is
// younger. An earlier version cannot be saved.
func (k Kind[T]) AsOf(src Source, it *Item[T], at time.Time) (*Item[T], error) {
	if it.Version == 1 || !it.Updated.After(at) {
		return it, nil
	}
	versions, err := k.History(src, it.ID)
	if err != nil {
		return nil, err
	}
	later := slices.IndexFunc(versions, func(version *Item[T]) bool { return version.Updated.After(at) })
	if later < 0 {
		later = len(versions)
	}
	return versions[max(0, later-1)], nil
}
