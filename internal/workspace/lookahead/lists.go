package lookahead

import (
	"cmp"
	"strconv"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/memo"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// cachedProjects is for how many projects a process keeps what it last read.
const cachedProjects = 32

type stamped[T item.Body] struct {
	stamp string
	items []*item.Item[T]
}

// listAll returns every item of a kind, whoever is calling. They may be shared
// with other calls, so they must not be changed.
func listAll[T item.Body](c *action.Call, kind item.Kind[T], known *memo.Cache[string, stamped[T]]) ([]*item.Item[T], error) {
	stamp, err := kind.Stamp(c)
	if kept, _ := known.Find(c.Project.ID); err != nil || stamp != "" && kept.stamp == stamp {
		return kept.items, err
	}
	items, err := kind.List(c.Unscoped(), item.Query{})
	// A call that writes may yet change what it has listed.
	if err == nil && onlyReads(c) {
		copies := make([]*item.Item[T], len(items))
		for i, it := range items {
			copies[i] = &item.Item[T]{Meta: it.Meta, Body: it.Body}
		}
		known.Put(c.Project.ID, stamped[T]{stamp, copies})
	}
	return items, err
}

func onlyReads(c *action.Call) bool {
	a, err := c.Catalog().Find(c.ActionName())
	return err == nil && a.Effect == action.Reads
}

// shortPaging is item.Paging for lists whose rows are long.
type shortPaging struct {
	Limit  int    `json:"limit,omitempty" minimum:"1" maximum:"500" doc:"How many to return. If left out, 6 to 10, to keep the reply short; next_cursor shows that there are more."`
	Cursor string `json:"cursor,omitempty" maxLength:"40" doc:"The next_cursor of the page before."`
}

// pageOf cuts one page out of a list that was computed whole.
func pageOf[T any](all []T, paging shortPaging, usual int) (page []T, next string, err error) {
	from, err := strconv.Atoi(cmp.Or(paging.Cursor, "0"))
	if err != nil || from < 0 {
		return nil, "", refusal.New(refusal.InvalidInput, "cursor: %q is not a cursor that this list gave.", paging.Cursor)
	}
	from = min(from, len(all))
	to := min(from+cmp.Or(paging.Limit, usual), len(all))
	if to < len(all) {
		next = strconv.Itoa(to)
	}
	return all[from:to], next, nil
}
