package lookahead

import (
	"cmp"
	"strconv"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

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
