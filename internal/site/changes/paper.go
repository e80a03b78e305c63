package changes

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
	"github.com/holdpoint/holdpoint/internal/store"
)

// Papers is the kind of item. A paper's id is Holdpoint's own; its Number, which
// the parties cite, is given when it is issued.
var Papers = item.Kind[Paper]{Name: "paper", Prefix: "DOC"}

// The kinds of paper.
const (
	RFI             = "rfi"
	Submittal       = "submittal"
	Notice          = "notice"
	PotentialChange = "potential_change"
	Request         = "change_order_request"
	Directive       = "directive"
	ChangeOrder     = "change_order"
	// Subcontract is a change order one tier down, which leaves the contract sum alone.
	Subcontract = "subcontract_change_order"
)

// KindName returns a kind of paper as a heading gives it.
func KindName(kind string) string {
	switch kind {
	case RFI:
		return "Request for information"
	case Directive:
		return "Change directive"
	default:
		return phrase.Capital(phrase.Code(kind))
	}
}

// The statuses that any kind of paper can have. An answer's outcome is one too.
const (
	Draft      = "draft"
	Issued     = "issued"
	Superseded = "superseded"
	Void       = "void"
	Executed   = "executed"
	Settled    = "settled" // an executed change order has taken it up
)

// Content is all that a paper says. It is frozen when the paper is issued.
type Content struct {
	Kind     string `json:"kind" enum:"rfi,submittal,notice,potential_change,change_order_request,directive,change_order,subcontract_change_order"`
	Title    string `json:"title"`
	Text     string `json:"text,omitempty"`
	Decision string `json:"decision,omitempty"`
	// Cites holds the ids of the papers on which it builds.
	Cites   []string         `json:"cites,omitempty"`
	Company string           `json:"company,omitempty" doc:"The subcontractor that may see it."`
	Amount  *decimal.Decimal `json:"amount,omitempty"`
	Basis   string           `json:"basis,omitempty" doc:"Where the amount comes from."`
	Days    *int             `json:"days,omitempty" doc:"Calendar days. Absent if time is reserved."`
	Found   string           `json:"found,omitempty"`
	Period  string           `json:"period,omitempty" doc:"The notice period that a notice meets."`
	Due     string           `json:"due,omitempty"`
	Files   []File           `json:"files,omitempty"`
	// Parts is what the amount of a request or a change order is made of, as the owner may see it.
	Parts []Part `json:"parts,omitempty"`
	// BackCharge marks a subcontract change order that deducts what its company's fault has cost.
	BackCharge bool `json:"back_charge,omitempty"`
}

// A Part is one change in a paper's amount.
type Part struct {
	Title  string          `json:"title"`
	Amount decimal.Decimal `json:"amount"`
	Days   *int            `json:"days,omitempty" doc:"Absent if time is reserved."`
	// Price is the backup, if a decision priced it and the contract's books are open.
	Price *cost.Estimate `json:"price,omitempty"`
}

// A File is attached to a paper.
type File struct {
	Hash string `json:"hash"`
	Name string `json:"name"`
}

// A Paper is one revision of a document that passes between the parties.
type Paper struct {
	Content
	Number   string `json:"number,omitempty"`
	Revision int    `json:"revision,omitempty"`
	Revises  string `json:"revises,omitempty"`
	Status   string `json:"status"`
	// DraftedAs is its author's role, which may see it while it is a draft.
	DraftedAs access.Role `json:"drafted_as"`
	// Order is set on a change order whose price and time are an approved decision's.
	Order   string             `json:"order,omitempty"`
	Issue   *Issue             `json:"issue,omitempty"`
	Marks   []Mark             `json:"marks,omitempty"`
	Posting *contracts.Posting `json:"posting,omitempty"`
}

// An Issue records the sending of a paper, and keeps its heading as it then was.
type Issue struct {
	By      access.Author `json:"by"`
	At      time.Time     `json:"at"`
	Digest  string        `json:"digest"`
	Parties Parties       `json:"parties"`
	Signers []string      `json:"signers,omitempty"`
	// Companies is kept for a paper that may name them in a price.
	Companies []store.Company `json:"companies,omitempty"`
}

// CompaniesOn returns the companies as a paper names them: as they were when it
// was issued, or with no issue, as they are now.
func CompaniesOn(c *action.Call, issue *Issue) ([]store.Company, error) {
	if issue != nil && issue.Companies != nil {
		return issue.Companies, nil
	}
	return c.Companies()
}

// Signed is the outcome of a Mark that is a signature.
const Signed = "signed"

// A Mark is a signature, an answer or a voiding.
type Mark struct {
	Outcome     string        `json:"outcome"`
	Party       string        `json:"party,omitempty"`
	By          access.Author `json:"by"`
	Day         string        `json:"day"`
	Text        string        `json:"text,omitempty"`
	StandsInFor string        `json:"stands_in_for,omitempty"`
	// For is who signed or answered, if By only recorded it.
	For  string `json:"for,omitempty"`
	File *File  `json:"file,omitempty"`
}

// Label is the paper as the parties cite it, such as "PCO-023 R1".
func (p Paper) Label() string {
	switch {
	case p.Number == "":
		return "Draft"
	case p.Revision > 0:
		return fmt.Sprintf("%s R%d", p.Number, p.Revision)
	default:
		return p.Number
	}
}

// Header keeps a draft to the contractor and its author, the contractor's own
// papers from the owner's side, and the owner's from subcontractors.
func (p Paper) Header() item.Header {
	header := item.Header{Title: p.Label() + " " + p.Title, Status: p.Status, Parent: p.Decision}
	if p.Number == "" {
		header.Title = "Draft " + strings.ToLower(KindName(p.Kind)) + ": " + p.Title
	}
	if p.Issue == nil || p.Kind == PotentialChange || p.Kind == Subcontract {
		header.Audience.Roles = append([]access.Role{p.DraftedAs}, contracts.Bookkeepers...)
	}
	if p.Company != "" && (p.Issue != nil || p.DraftedAs == access.Subcontractor) {
		header.Audience.Companies = []string{p.Company}
	}
	return header
}

// Live reports whether the paper still counts.
func (p Paper) Live() bool { return p.Status != Void && p.Status != Superseded }

// AllFiles returns the paper's attachments, and then those of its answers.
func (p Paper) AllFiles() []File {
	files := slices.Clone(p.Files)
	for _, mark := range p.Marks {
		if mark.File != nil {
			files = append(files, *mark.File)
		}
	}
	return files
}

// SignatureOf returns a party's signature, or nil.
func (p Paper) SignatureOf(party string) *Mark {
	if i := slices.IndexFunc(p.Marks, func(m Mark) bool { return m.Outcome == Signed && m.Party == party }); i >= 0 {
		return &p.Marks[i]
	}
	return nil
}

// OrderPaper returns an order's change order with a subcontractor, or for no
// company the owner's: the last revision issued, or else its draft. It is nil if
// there is none. It ignores who may see it.
func OrderPaper(c *action.Call, decision, order, company string) (*item.Item[Paper], error) {
	papers, err := Papers.List(c.Unscoped(), item.Query{Parent: decision})
	var current *item.Item[Paper]
	for _, paper := range papers {
		if p := paper.Body; p.Order == order && p.Company == company && (current == nil || p.Issue != nil) {
			current = paper
		}
	}
	return current, err
}

var counters = item.Kind[counter]{Name: "paper_series"}

type counter struct {
	Last int `json:"last"`
}

func (counter) Header() item.Header {
	return item.Header{Title: "A series of numbers", Audience: access.Audience{Roles: contracts.Bookkeepers}}
}

// NextNumber takes the next number of a series, such as "RFI". It is taken in
// the call's transaction, so a series has no gaps and no twins.
func NextNumber(c *action.Call, series string) (string, error) {
	count, err := counters.Find(c.Unscoped(), series)
	if err == nil && count == nil {
		count, err = counters.CreateAs(c, series, counter{})
	}
	if err != nil {
		return "", err
	}
	count.Body.Last++
	count.Save()
	return fmt.Sprintf("%s-%03d", series, count.Body.Last), nil
}
