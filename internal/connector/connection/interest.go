package connection

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/register"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

// An interest is what the project's packages rely on. Nothing else is kept.
type interest struct {
	packages             map[string]string // ids by their keys
	drawings, submittals map[string]bool
	// sent holds the RFIs that were raised here, by the vendor's id.
	sent  map[string]raised
	stamp string
}

func keyOf(number string) string { return readiness.Key(register.ID(number)) }

func interestOf(c *action.Call, it *record, feed remote.Feed) (interest, error) {
	in := interest{packages: map[string]string{}, drawings: map[string]bool{}, submittals: map[string]bool{}, sent: map[string]raised{}}
	packages, err := works.Packages(c, works.Query{})
	if err != nil {
		return in, err
	}
	for _, p := range packages {
		in.packages[keyOf(p.ID)] = p.ID
		for _, drawing := range p.Drawings {
			in.drawings[keyOf(drawing.Number)] = true
		}
		for _, number := range p.Submittals {
			in.submittals[keyOf(number)] = true
		}
	}
	writes, err := Writes.List(c, item.Query{Parent: it.ID, Statuses: []string{confirmed}})
	if err != nil {
		return in, err
	}
	for _, write := range writes {
		if feed.Register == register.RFIs && write.Body.Raised.Number != "" {
			in.sent[write.Body.Made.ID] = write.Body.Raised
		}
	}
	text, err := json.Marshal([]any{in.packages, in.drawings, in.submittals, in.sent, it.Body.Meanings[feed.ID]})
	sum := sha256.Sum256(text)
	in.stamp = hex.EncodeToString(sum[:8])
	return in, err
}

// packagesIn returns the packages whose ids a text names. An id of digits alone
// could be any number, so it names none.
func (in interest) packagesIn(texts ...string) []string {
	var ids []string
	parts := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;:()[]/>?!"`, r) }
	for word := range strings.FieldsFuncSeq(strings.Join(texts, " "), parts) {
		id := in.packages[keyOf(strings.TrimRight(word, "."))]
		if strings.ContainsFunc(id, unicode.IsLetter) && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// place ties a record to its packages, and reports whether any relies on it.
func (in interest) place(kind register.Kind, r *works.Record, mentions string) bool {
	if kind == register.Drawings {
		return in.drawings[keyOf(r.Number)]
	}
	if ours, ok := in.sent[r.Origin.ID]; ok {
		// Under our number, the vendor's answer closes the RFI that was raised here.
		r.Number, mentions = ours.Number, mentions+" "+ours.Package
	}
	r.Packages = in.packagesIn(r.Title, r.Text, mentions)
	onDrawing := slices.ContainsFunc(r.Drawings, func(d readiness.DrawingRef) bool { return in.drawings[keyOf(d.Number)] })
	return len(r.Packages) > 0 || kind == register.RFIs && onDrawing || kind == register.Submittals && in.submittals[keyOf(r.Number)]
}
