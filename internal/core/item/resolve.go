package item

import (
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// Resolve finds the item that a caller most likely means: by id, by its title,
// or else by its id spelt loosely ("dec 1"). A title that two items share is
// refused, naming both. What is approved or deleted is found with Get instead.
func (k Kind[T]) Resolve(src Source, text string) (*Item[T], error) {
	if it, err := k.Find(src, text); it != nil || err != nil {
		return it, err
	}
	summaries, err := src.Items().Summaries(k.Name, Query{})
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, summary := range summaries {
		if strings.EqualFold(summary.Title, strings.TrimSpace(text)) {
			ids = append(ids, summary.ID)
		}
	}
	switch len(ids) {
	case 0:
		return k.byNumber(src, text)
	case 1:
		return k.Get(src, ids[0])
	default:
		return nil, refusal.New(refusal.InvalidInput, "%q could mean %s or %s.", text, ids[0], ids[1]).
			Then("Send the id of the one you mean.")
	}
}

// byNumber is tried after titles, since a tag or a sheet's name may be a number too.
func (k Kind[T]) byNumber(src Source, text string) (*Item[T], error) {
	digits := strings.TrimLeft(strings.TrimPrefix(keyOf(text), k.Prefix), " -_#")
	if number, err := strconv.Atoi(digits); err == nil && k.Prefix != "" {
		if it, err := k.Find(src, k.idFor(number)); it != nil || err != nil {
			return it, err
		}
	}
	return nil, k.notFound(src, text)
}

func (k Kind[T]) notFound(src Source, id string) error {
	const shown = 8
	known, err := src.Items().Summaries(k.Name, Query{Limit: shown, NewestFirst: true})
	if err != nil {
		return err
	}
	missing := refusal.New(refusal.NotFound, "There is no %s %q that you can see.", k.noun(), id)
	if len(known) == 0 {
		return missing.Then("You can see no %s in this project yet.", k.noun())
	}
	ids := make([]string, len(known))
	for i, summary := range known {
		ids[i] = summary.ID
	}
	return missing.Then("The latest are: %s.", strings.Join(ids, ", "))
}
