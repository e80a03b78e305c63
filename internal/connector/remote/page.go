package remote

import (
	"fmt"

	"github.com/tidwall/gjson"
)

// MaxRows is the most that one list may hold.
const MaxRows = 200_000

// A Page is part of a list. More is false on the last.
type Page struct {
	Rows gjson.Result
	More bool
}

// List gathers a list's rows, each once by its key. fetch is told how many
// pages and rows have come so far. A page that brings nothing new ends the
// list, since some servers ignore paging.
func (c *Client) List(key string, fetch func(pages, rows int) (Page, error)) ([]gjson.Result, error) {
	var all []gjson.Result
	seen := map[string]bool{}
	for pages, offset := 0, 0; ; pages++ {
		page, err := fetch(pages, offset)
		if err != nil {
			return nil, err
		}
		if !page.Rows.IsArray() {
			return nil, &Error{Text: c.Name + " sent something else where a list was expected"}
		}
		before := len(all)
		for _, row := range page.Rows.Array() {
			offset++
			id := row.Get(key).String()
			if id == "" {
				return nil, &Error{Text: fmt.Sprintf("%s sent a record without its %s", c.Name, key)}
			}
			if !seen[id] {
				seen[id], all = true, append(all, row)
			}
		}
		if len(all) > MaxRows {
			return nil, fmt.Errorf("%s lists more than the limit of %d records", c.Name, MaxRows)
		}
		if !page.More || len(all) == before {
			return all, nil
		}
	}
}

// Choices makes choices of rows.
func Choices(rows []gjson.Result, id, name string) []Choice {
	choices := make([]Choice, len(rows))
	for i, row := range rows {
		choices[i] = Choice{ID: row.Get(id).String(), Name: row.Get(name).String()}
	}
	return choices
}

// Strings returns the texts in a JSON array.
func Strings(list gjson.Result) []string {
	var texts []string
	for _, entry := range list.Array() {
		texts = append(texts, entry.String())
	}
	return texts
}
