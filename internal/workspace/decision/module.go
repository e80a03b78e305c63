// Package decision is the main job: a clash or a field issue becomes rival
// options, each checked against the models, priced and run through the
// schedule; a person selects one and approves it; a change order follows.
//
// Every figure on a decision is computed here and stored with it, and computed
// again whenever something that it rests on changes. An approval binds to those
// figures, so it lapses exactly when one of them moves.
package decision

import "github.com/holdpoint/holdpoint/internal/core/action"

const (
	pageID = "decisions"

	issueRegion    = "issue"
	planRegion     = "plan"
	optionsRegion  = "options"
	approvalRegion = "approval"
)

// Module declares the workspace.
var Module = &action.Module{
	Name:  "decisions",
	Title: "Decisions",
	Prompt: "Take one issue to a decision that a person can approve.\n" +
		"1. Find it with list_decisions, or open it from a clash (list_clashes, open_decision). Read get_decision_context and get_user_constraints.\n" +
		"2. If it names no schedule activity, find the one that the work holds up (find_activities) and set it with configure_decision_context.\n" +
		"3. Call suggest_routes, and submit two to five really different options with evaluate_resolution_options. Give each an honest rationale, assumptions and risks. The server checks, prices and schedules them; do no arithmetic yourself.\n" +
		"4. compare_decision_options shows which options are beaten and what would change the order. Tell your person, and wait: only they select. If they draw a constraint or reject an option, read why, and revise_resolution_option.\n" +
		"5. Once one is selected, simulate_project_impact, then prepare_change_decision. Only they approve; get_decision_review has the reviewers' comments and sign-offs.\n" +
		"6. After approval, draft_change_order. Only a person issues it; to_do lists the notices and papers that are still owed.",
	Pages: []action.Page{{
		ID:      pageID,
		Path:    "decisions",
		Kind:    decisions.Name,
		Title:   "Decisions",
		Purpose: "Take a clash or field issue to checked, priced options and a change order.",
		Borrows: []string{"list_clashes", "get_clash", "find_elements", "find_activities", "list_drawings"},
		Regions: []action.Region{
			{ID: issueRegion, Title: "The issue"},
			{ID: planRegion, Title: "Plan and constraints"},
			{ID: optionsRegion, Title: "Options"},
			{ID: approvalRegion, Title: "Impact and approval"},
		},
	}},
}
