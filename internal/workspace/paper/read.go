package paper

import (
	"cmp"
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
	action.Define(Module, action.Spec{
		Name:        "get_paper",
		Description: "Read a paper: its text, answers and signatures, who must do what next, the papers that it cites and that cite it, and for a change order the running contract sum and time.",
	}, get)
	action.On(Module, changes.Papers, action.Spec{Name: "download_paper_file", Description: "Get a file that is attached to a paper.", Unlisted: true}, nil, download)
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
	Company  string           `json:"company,omitempty" doc:"The subcontractor that is party to it."`
}

func entryOf(c *action.Call, paper *record) Entry {
	p := paper.Body
	entry := Entry{
		ID:       paper.ID,
		Number:   p.Label(),
		Kind:     p.Kind,
		Title:    p.Title,
		Status:   p.Status,
		Holders:  holders(p),
		Due:      dueOf(p),
		Amount:   p.Amount,
		Decision: p.Decision,
		Company:  p.Company,
	}
	entry.Overdue = p.Status == changes.Issued && p.Due != "" && p.Due < contracts.Today(c)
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

type getInput struct {
	Paper string `json:"paper,omitempty" alias:"id,number" maxLength:"60" doc:"Its number, such as RFI-001, or its id; the open one if left out."`
}

// get is not declared on the kind, whose items are found by id, because the parties know a paper by its number.
func get(c *action.Call, in getInput) (View, error) {
	open, err := c.View()
	if err != nil {
		return View{}, err
	}
	if in.Paper == "" && open.Item.Kind != changes.Papers.Name {
		return View{}, refusal.New(refusal.InvalidInput, "paper: say which one; none is open.").Then("list_papers gives their numbers.")
	}
	paper, err := paperMeant(c, cmp.Or(in.Paper, open.Item.ID))
	if err != nil {
		return View{}, err
	}
	c.About(paper.Ref)
	return viewOf(c, paper)
}

// A View is all of a paper that the caller may see.
type View struct {
	Entry
	Next      string             `json:"next,omitempty" doc:"Who must do what with it."`
	Text      string             `json:"text,omitempty"`
	Basis     string             `json:"basis,omitempty"`
	Parts     []changes.Part     `json:"parts,omitempty" doc:"What it adds up. Their lines are in the PDF."`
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
	Voidable  bool               `json:"voidable,omitempty"`
	Links     []Relative         `json:"links,omitempty"`
	// Outcomes and Yours say how it can be answered now, and whether by the caller's person.
	Outcomes []string `json:"possible_answers,omitempty"`
	Yours    bool     `json:"yours,omitempty"`
}

// A Relative is a paper that another is linked with.
type Relative struct {
	action.Link
	Relation string `json:"relation" enum:"cites,cited_by,revises,revised_by,ordered_with"`
}

func viewOf(c *action.Call, paper *record) (View, error) {
	p := paper.Body
	view := View{
		Entry:     entryOf(c, paper),
		Next:      nextStep(p),
		Text:      p.Text,
		Basis:     p.Basis,
		Parts:     summedParts(p),
		Days:      p.Days,
		Found:     p.Found,
		Period:    p.Period,
		Files:     p.Files,
		DraftedBy: paper.Author,
		Marks:     p.Marks,
		Ordered:   p.Order != "",
		Voidable:  whileChangeable(c, paper) == "" && !bindsOrder(p),
	}
	if p.Issue != nil {
		view.IssuedBy, view.Issued = &p.Issue.By, p.Issue.At
	}
	if p.BackCharge {
		// The company at fault may have no part in the decision, and so no sight of it.
		if _, err := decisionOf(c, p.Decision); err != nil {
			view.Decision = ""
		}
	}
	if p.Status == changes.Issued {
		view.Outcomes = outcomesOf(p)
	}
	party, _, err := heldByCaller(c, p)
	if err != nil {
		return view, err
	}
	view.Yours = party != ""
	if view.Posting, err = changes.PostingOf(c, p); err != nil {
		return view, err
	}
	all, err := changes.Papers.List(c, item.Query{})
	for _, other := range all {
		if relation := relationOf(paper, other); relation != "" {
			view.Links = append(view.Links, Relative{changes.LinkTo(c, other), relation})
		}
	}
	return view, err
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
	case paper.Body.Order != "" && other.Body.Order == paper.Body.Order && other.Body.Company != paper.Body.Company && other.Body.Live():
		return "ordered_with"
	default:
		return ""
	}
}

type downloadInput struct {
	Hash string `json:"hash" maxLength:"64"`
}

func download(c *action.Call, paper *record, in downloadInput) (action.File, error) {
	files := paper.Body.AllFiles()
	i := slices.IndexFunc(files, func(f changes.File) bool { return f.Hash == in.Hash })
	if i < 0 {
		return action.File{}, refusal.New(refusal.NotFound, "%s has no such file.", paper.ID)
	}
	file, err := c.File(in.Hash)
	return action.File{Name: files[i].Name, Type: "application/octet-stream", Data: file.Data}, err
}
