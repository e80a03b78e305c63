package schedfile

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// linkColumns are those of the second sheet in P6's own spreadsheet export.
var linkColumns = []table.Column{
	{Key: "predecessor", Kind: table.Code, Required: true, Aliases: []string{"pred_task_id", "Predecessor ID"}},
	{Key: "successor", Kind: table.Code, Required: true, Aliases: []string{"task_id", "Successor ID"}},
	{Key: "type", Kind: table.Code, Required: true, Aliases: []string{"pred_type", "Relationship type"}},
	{Key: "lag", Kind: table.Code, Aliases: []string{"lag_hr_cnt"}},
}

// linkEnding matches what follows a predecessor's ID: "SS+2d", ": FF 3", " -1 day".
var linkEnding = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[\s:]*(?:PR_)?(FS|SS|FF|SF)?\s*(?:([+-]?)\s*(\d+(?:[.,]\d+)?)\s*([A-Z%]*)\??)?\s*$`)
})

func (r *listReader) readLinks(book *table.Book, options table.Options) {
	for to, row := range r.rows {
		for _, entry := range r.entries(row) {
			if link, ok := r.parseLink(entry); ok {
				link.To = to
				r.s.Links = append(r.s.Links, link)
			} else {
				r.fail(row.Errorf("predecessors", "%.40q is not an activity in the list, with a link such as SS+2d after it if need be", entry))
			}
		}
	}
	if len(r.s.Links) == 0 && len(book.Sheets) > 1 && book.Fit(linkColumns, options) > 0 {
		r.readLinkSheet(book, options)
	}
	if len(r.s.Links) == 0 {
		r.notes.Add("The list has no predecessors, so each activity is held on its own dates and no delay passes from one to another.")
	}
}

// entries splits a cell of predecessors. Commas part them, unless one is a lag's decimal mark.
func (r *listReader) entries(row table.Row) []string {
	var entries []string
	for _, part := range strings.FieldsFunc(row.Text("predecessors"), func(c rune) bool { return strings.ContainsRune(",;|\n", c) }) {
		part = strings.TrimSpace(part)
		if _, alone := r.parseLink(part); !alone && len(entries) > 0 {
			if _, joined := r.parseLink(entries[len(entries)-1] + "," + part); joined {
				entries[len(entries)-1] += "," + part
				continue
			}
		}
		if !slices.Contains([]string{"", "na", "none"}, table.Fold(part)) {
			entries = append(entries, part)
		}
	}
	return entries
}

// parseLink takes the longest known ID that leaves a valid ending, since IDs may hold digits and dashes.
func (r *listReader) parseLink(entry string) (cpm.Link, bool) {
	const longestID = 100
	entry = strings.ToUpper(entry)
	for end := min(len(entry), longestID); end > 0; end-- {
		from, known := r.byCode[entry[:end]]
		if !known {
			continue
		}
		// A bare number after an ID would be part of another ID, not a lag.
		if m := linkEnding().FindStringSubmatch(entry[end:]); m != nil && (m[3] == "" || m[1] != "" || m[2] == "+" || (m[2] == "-" && m[4] != "")) {
			return r.link(from, m)
		}
	}
	return cpm.Link{}, false
}

func (r *listReader) link(from int, match []string) (link cpm.Link, ok bool) {
	link = cpm.Link{From: from, Type: cpm.LinkType(slices.Index([]string{"FS", "SS", "FF", "SF"}, cmp.Or(match[1], "FS")))}
	number, _ := strconv.ParseFloat(match[2]+strings.Replace(cmp.Or(match[3], "0"), ",", ".", 1), 64) // the pattern admits only numbers
	switch unit := match[4]; unit {
	case "%":
		link.Lag, ok = cpm.Minutes(number*float64(r.s.Activities[from].Original)/100), number < 1e4 && number > -1e4
	case "ED", "EDAY", "EDAYS", "CD":
		link.Lag, ok = r.span(number*3, "d") // an elapsed day is three days of eight hours
		link.Elapsed = true
	default:
		link.Lag, ok = r.span(number, unit)
	}
	return link, ok
}

func (r *listReader) readLinkSheet(book *table.Book, options table.Options) {
	t, err := book.Table(linkColumns, options)
	if err != nil {
		r.fail(err)
		return
	}
	unit := t.Unit("lag")
	for _, row := range t.Rows {
		lag := cmp.Or(row.Text("lag"), "0")
		if strings.Trim(lag, "+-0123456789.,") == "" {
			lag += unit
		}
		link, ok := r.parseLink(row.Text("predecessor") + " " + cmp.Or(row.Text("type"), "FS") + " " + lag)
		to, known := r.byCode[strings.ToUpper(row.Text("successor"))]
		if !ok || !known {
			r.fail(row.Errorf("", "this is not a link between two activities in the list"))
		}
		link.To = to
		r.s.Links = append(r.s.Links, link)
	}
}
