package logistics

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/sequence"
)

// The page's own reads give everything and move no focus. Agents have the tools.
func init() {
	action.Define(Module, action.Spec{
		Name:        "get_shifts",
		Description: "List the latest shifts for the page.",
		Unlisted:    true,
	}, getShifts)
	action.On(Module, Shifts, action.Spec{
		Name:        "get_board",
		Description: "Read a whole shift for the page.",
		Unlisted:    true,
	}, nil, getBoard)
	action.On(Module, Shifts, action.Spec{
		Name:        "preview_order",
		Description: "Work out an order for the page to draw. It is not kept as a comparison.",
		Unlisted:    true,
	}, nil, previewOrder)
}

type shiftsView struct {
	Shifts      []Summary `json:"shifts"`
	MayDispatch bool      `json:"may_dispatch"`
}

func getShifts(c *action.Call, _ action.None) (shiftsView, error) {
	list, err := summarize(c, item.Paging{Limit: 500})
	return shiftsView{list.Shifts, c.Actor.Role.Among(access.Staff...)}, err
}

// A View is a shift as its page shows it.
type View struct {
	ID    string         `json:"id"`
	Board sequence.Board `json:"board"`
	Order []string       `json:"order"`
	Review
	Now         int      `json:"now"`
	Started     int      `json:"started" doc:"How many at the head of the order have begun."`
	Recorded    bool     `json:"recorded" doc:"Set once an arrival, breakdown or disruption is on record."`
	Log         []Event  `json:"log"`
	Struck      []string `json:"struck"`
	Held        []string `json:"held" doc:"Deliveries whose miss raised a constraint."`
	Results     []Card   `json:"results"`
	Comparisons []Tried  `json:"comparisons" doc:"The latest at this version, newest first."`
	MayDispatch bool     `json:"may_dispatch"`
}

// A Tried is an order that has been compared.
type Tried struct {
	ID     string        `json:"id"`
	Order  []string      `json:"order"`
	By     access.Author `json:"by"`
	Search string        `json:"search,omitempty"`
}

func getBoard(c *action.Call, s *shiftItem, _ action.None) (View, error) {
	const mostShown = 20
	body := s.Body
	review, err := reviewOf(c, s)
	if err != nil {
		return View{}, err
	}
	view := View{
		ID:          s.ID,
		Board:       body.Board,
		Order:       body.Order,
		Review:      review,
		Now:         body.now(),
		Started:     len(body.Progress.Frozen),
		Recorded:    body.hasRecords(),
		Log:         body.Log,
		Struck:      body.Struck,
		Held:        body.Held,
		Results:     body.Results,
		MayDispatch: c.Actor.Role.Among(access.Staff...),
	}
	comparisons, err := currentComparisons(c, s)
	for _, it := range comparisons[:min(len(comparisons), mostShown)] {
		view.Comparisons = append(view.Comparisons, Tried{it.ID, it.Body.Order, it.Author, it.Body.Search})
	}
	return view, err
}

type previewInput struct {
	Order      []string `json:"order,omitempty" maxItems:"1000" doc:"The current order if left out."`
	Disruption string   `json:"disruption,omitempty" maxLength:"200"`
	Job        string   `json:"job,omitempty" maxLength:"200" doc:"The delivery whose waits to explain."`
	Normal     bool     `json:"normal,omitempty" doc:"Give the loads and the chain for the normal run."`
}

// A Preview is an order worked out in full.
type Preview struct {
	Order   []string `json:"order" doc:"The order asked for or, if that cannot run, the nearest that can."`
	Problem string   `json:"problem,omitempty" doc:"Why the order asked for cannot run."`
	sequence.Outlook
	CurrentNormal    sequence.Metrics `json:"current_normal"`
	CurrentDisrupted sequence.Metrics `json:"current_disrupted"`
	Judgement
	Loads []sequence.Load `json:"loads"`
	Chain []sequence.Link `json:"chain"`
}

func previewOrder(_ *action.Call, s *shiftItem, in previewInput) (Preview, error) {
	body, day := s.Body, s.Body.day()
	preview := Preview{Order: mend(body, in.Order)}
	if err := day.CheckOrder(in.Order, body.Order); err != nil && len(in.Order) > 0 {
		preview.Problem = err.Error()
	}
	// A name from an old link is ignored, so that the page still draws.
	against := body.against(nil)
	if i := slices.Index(disruptionsOf(day.Board).ids, in.Disruption); i >= 0 {
		against = body.against(day.Disruptions[i : i+1])
	}
	preview.Outlook = day.Outlook(preview.Order, against)
	current := day.Outlook(body.Order, against)
	preview.CurrentNormal, preview.CurrentDisrupted = current.Normal.Metrics, current.Disrupted.Metrics
	preview.Judgement = judge(preview.Outlook, current)
	run := preview.Disrupted
	if in.Normal {
		run = preview.Normal
	}
	preview.Loads, preview.Chain = day.Loads(run), day.Explain(run, in.Job)
	return preview, nil
}
