package room

import (
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
	"github.com/holdpoint/holdpoint/internal/format/roomplan"
	"github.com/holdpoint/holdpoint/internal/site/changes"
)

// sharedPath is the page that opens a link, with no account.
const sharedPath = "/shared/room"

type sheetInput struct {
	Format string `json:"format,omitempty" enum:"pdf,dxf" default:"pdf" synonyms:"cad=dxf"`
}

type shareResult struct {
	Standing
	URL string `json:"url" doc:"Anyone who has it can see the plan as it is now."`
}

func init() {
	on(action.Spec{
		Name: "plan_sheet",
		Description: "Get the plan as a dimensioned PDF in centimetres and feet, with a numbered schedule and the open problems; " +
			"a home gets a cover and a page for each room. Or get it as a DXF for CAD.",
		Region: "handover",
	}, whenDrawn, planSheet)
	on(action.Spec{
		Name:        "share",
		Description: "Get a link that carries the whole plan after its # sign. It opens without an account, and nothing is stored for it.",
		Region:      "handover",
	}, whenDrawn, share)
	Module.Provide(action.Opener{Name: "room", Open: openShared})
}

func planSheet(s *session, in sheetInput) (action.File, error) {
	if in.Format == "dxf" {
		return action.File{Name: s.it.ID + ".dxf", Type: "image/vnd.dxf", Data: roomplan.DXF(s.design.Plan)}, nil
	}
	options, err := changes.Letterhead(s.Call, pdf.Options{Number: s.it.ID, Date: s.it.Updated})
	if err != nil {
		return action.File{}, err
	}
	data, err := roomplan.Sheet(s.design.Plan, s.overrides, options)
	return action.File{Name: s.it.ID + ".pdf", Type: "application/pdf", Data: data}, err
}

func share(s *session, _ action.None) (shareResult, error) {
	fragment, err := roomplan.Pack(roomplan.Shared{Plan: s.design.Plan, Overrides: s.overrides})
	if err != nil {
		return shareResult{}, err
	}
	if len(fragment) > roomplan.MaxFragment {
		return shareResult{}, refusal.New(refusal.TooLarge, "The plan is too large for a link.").
			Then("Send its plan_sheet instead.")
	}
	standing, err := s.stand()
	return shareResult{standing, s.PublicURL() + sharedPath + "#" + fragment}, err
}

// openShared judges and draws the plan that a link carries.
func openShared(fragment string) (any, error) {
	shared, err := roomplan.Unpack(fragment)
	if err != nil {
		return nil, refusal.New(refusal.InvalidInput, "%s", err).Then("Ask whoever sent the link for a new one.")
	}
	return planView(shared.Plan, shared.Overrides), nil
}
