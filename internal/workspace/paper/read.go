package paper

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/changes"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "list_papers",
		Description: "List the paper trail, newest first: each paper's number, status, who holds it and when it is due.",
	}, list)
	action.On(Module, changes.Papers, action.Spec{
		Name:        "get_paper",
		Description: "Read a paper: its text, answers and signatures, the papers that it cites and that cite it, and for a change order the running contract sum and time.",
	}, nil, func(c *action.Call, paper *record, _ action.None) (View, error) { return viewOf(c, paper) })
	action.On(Module, changes.Papers, action.Spec{Name: "download_paper_file", Description: "Get a file that is attached to a paper.", Unlisted: true}, nil, download)
	Module.Provide(action.Inbox(needs))
}

// An Entry is a paper in a list.
type Entry struct {
	ID       string           `json:"id"`
	Number   string           `json:"number" doc:"Draft until it is issued."`
	Kind     string           `json:"kind" enum:"rfi,submittal,notice,potential_change,change_order_request,directive,change_order,subcontract_change_order"`
	Title    string           `json:"title"`
	Status   string           `json:"status"`
	Holders  []string         `json:"held_by,omitempty"`
	Due      string           `json:"due,omitempty"`
	Overdue  bool             `json:"overdue,omitempty"`
	Amount   *decimal.Decimal `json:"amount,omitempty"`
	Decision string           `json:"decision,omitempty"`
}

func entryOf(c *action.Call, paper *record) Entry {
	p := paper.Body
	entry := Entry{ID: paper.ID, Number: p.Label(), Kind: p.Kind, Title: p.Title, Status: p.Status, Holders: holders(p), Amount: p.Amount, Decision: p.Decision}
	if len(entry.Holders) > 0 {
		entry.Due, entry.Overdue = p.Due, p.Status == changes.Issued && p.Due != "" && p.Due < contracts.Today(c)
	}
	return entry
}

type listInput struct {
	Decision string   `json:"decision,omitempty" maxLength:"40"`
	Status   []string `json:"status,omitempty" maxItems:"20" doc:"Such as draft, issued or executed."`
	item.Paging
}

type listResult struct {
	Papers     []Entry `json:"papers"`
	NextCursor string  `json:"next_cursor,omitempty"`
}

func list(c *action.Call, in listInput) (listResult, error) {
	const usualPage = 8
	in.Limit = cmp.Or(in.Limit, usualPage)
	papers, next, err := changes.Papers.Page(c, item.Query{Parent: strings.ToUpper(in.Decision), Statuses: in.Status, NewestFirst: true}, in.Paging)
	result := listResult{NextCursor: next}
	for _, paper := range papers {
		result.Papers = append(result.Papers, entryOf(c, paper))
	}
	return result, err
}

// A View is all of a paper that the caller may see.
type View struct {
	Entry
	Text      string             `json:"text,omitempty"`
	Basis     string             `json:"basis,omitempty"`
	Days      *int               `json:"days,omitempty" doc:"Absent if time is reserved."`
	Found     string             `json:"found,omitempty"`
	Period    string             `json:"period,omitempty"`
	Files     []changes.File     `json:"files,omitempty"`
	DraftedBy access.Author      `json:"drafted_by"`
	IssuedBy  *access.Author     `json:"issued_by,omitempty"`
	Issued    time.Time          `json:"issued,omitzero"`
	Marks     []changes.Mark     `json:"marks,omitempty"`
	Posting   *contracts.Posting `json:"running,omitempty"`
	Ordered   bool               `json:"ordered,omitempty" doc:"It carries out an approved decision."`
	Links     []Relative         `json:"links,omitempty"`
	// Outcomes and Yours say how it can be answered now, and whether by the caller's person.
	Outcomes []string `json:"outcomes,omitempty"`
	Yours    bool     `json:"yours,omitempty"`
}

// A Relative is a paper that another is linked with.
type Relative struct {
	action.Link
	Relation string `json:"relation" enum:"cites,cited_by,revises,revised_by"`
}

func viewOf(c *action.Call, paper *record) (View, error) {
	p := paper.Body
	view := View{
		Entry:     entryOf(c, paper),
		Text:      p.Text,
		Basis:     p.Basis,
		Days:      p.Days,
		Found:     p.Found,
		Period:    p.Period,
		Files:     p.Files,
		DraftedBy: paper.Author,
		Marks:     p.Marks,
		Ordered:   p.Ordered,
	}
	if p.Issue != nil {
		view.IssuedBy, view.Issued = &p.Issue.By, p.Issue.At
	}
	if p.Status == changes.Issued {
		view.Outcomes = outcomesOf(p)
	}
	party, _, err1 := heldByCaller(c, p)
	posting, err2 := changes.PostingOf(c, p)
	all, err3 := changes.Papers.List(c, item.Query{})
	view.Yours, view.Posting = party != "", posting
	for _, other := range all {
		if relation := relationOf(paper, other); relation != "" {
			view.Links = append(view.Links, Relative{changes.LinkTo(c, other), relation})
		}
	}
	return view, errors.Join(err1, err2, err3)
}

func relationOf(paper, other *record) string {
	switch {
	case slices.Contains(paper.Body.Cites, other.ID):
		return "cites"
	case slices.Contains(other.Body.Cites, paper.ID):
		return "cited_by"
	case paper.Body.Revises == other.ID:
		return "revises"
	case other.Body.Revises == paper.ID:
		return "revised_by"
	default:
		return ""
	}
}

type downloadInput struct {
	Hash string `json:"hash" maxLength:"64"`
}

func download(c *action.Call, paper *record, in downloadInput) (action.File, error) {
	files := slices.Clone(paper.Body.Files)
	for _, mark := range paper.Body.Marks {
		if mark.File != nil {
			files = append(files, *mark.File)
		}
	}
	i := slices.IndexFunc(files, func(f changes.File) bool { return f.Hash == in.Hash })
	if i < 0 {
		return action.File{}, refusal.New(refusal.NotFound, "%s has no such file.", paper.ID)
	}
	file, err := c.File(in.Hash)
	return action.File{Name: files[i].Name, Type: "application/octet-stream", Data: file.Data}, err
}

// needs lists the papers that the caller holds, and the notice periods that are running out.
func needs(c *action.Call) ([]action.Need, error) {
	log, papers, err := logOf(c)
	if err != nil {
		return nil, err
	}
	var waiting []action.Need
	for _, paper := range papers {
		p := paper.Body
		party, _, err := heldByCaller(c, p)
		if err != nil {
			return nil, err
		}
		if party != "" && (p.Kind != changes.PotentialChange || p.Issue == nil) {
			link := changes.LinkTo(c, paper)
			waiting = append(waiting, action.Need{Kind: changes.Papers.Name, ID: paper.ID, Text: taskOf(p) + " " + link.Title, Link: link, Since: paper.Updated, Due: endOf(c, p.Due)})
		}
	}
	for _, clock := range log.Clocks {
		if !clock.Pressing() {
			continue
		}
		text := fmt.Sprintf("%s for %s is due by %s", clock.Period, clock.About.ID, contracts.DayInWords(clock.Due))
		if clock.DaysLeft < 0 {
			text = fmt.Sprintf("%s for %s is overdue", clock.Period, clock.About.ID)
		}
		waiting = append(waiting, action.Need{Kind: "notice", ID: clock.About.ID + " " + clock.Period, Text: text, Link: clock.About, Since: c.Now, Due: endOf(c, clock.Due)})
	}
	return waiting, nil
}

func taskOf(p changes.Paper) string {
	switch {
	case p.Status == changes.Draft:
		return "Review and issue:"
	case p.Status == sentBack:
		return "Revise"
	case len(p.Issue.Signers) > 0:
		return "Sign"
	case p.Kind == changes.Notice:
		return "Serve"
	default:
		return "Answer"
	}
}

// endOf returns the last minute of a day at the site; the zero time for no day.
func endOf(c *action.Call, day string) time.Time {
	last, err := time.ParseInLocation("2006-01-02 15:04", day+" 23:59", c.Location())
	if err != nil {
		return time.Time{}
	}
	return last
}
