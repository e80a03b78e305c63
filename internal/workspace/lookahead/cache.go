package lookahead

import (
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/memo"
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
