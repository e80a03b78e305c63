package demo

import "time"

// This comes after DEC-001 is opened, and takes no number in the owner's series.
func init() { addPart(historyStage, loadHistory) }

func loadHistory(site *Site) {
	daysAgo := func(days int) time.Time { return site.Now.AddDate(0, 0, -days) }
	manager, agent := site.Person("manager").At(daysAgo(30)), site.Agent("manager").At(daysAgo(30))

	step := manager.Do("open_decision", Args{
		"title":   "Return duct hits a beam on Level 2",
		"brief":   "The return duct was hung before the beam's fireproofing, and now lacks clearance under it.",
		"found":   site.Local().AddDate(0, 0, -33).Format(time.DateOnly),
		"company": HVAC,
	})
	decision := step.Text("decision")
	next := func(by Player, action string, arguments Args) {
		arguments["decision"], arguments["expected_version"] = decision, step.Version
		step = by.Do(action, arguments)
	}
	next(manager, "configure_decision_context", Args{"payer": "contingency"})
	next(agent, "evaluate_resolution_options", Args{"options": []Args{
		{"title": "Offset under the beam", "rationale": "The corridor has the headroom.", "cost": "3800", "days": 2},
		{"title": "Rehang the whole run lower", "rationale": "It adds no fittings.", "cost": "9200", "days": 5},
	}})
	next(manager, "select_option", Args{"option": "A"})
	next(site.Person("hvac-sub").At(daysAgo(30)), "record_quote", Args{"option": "A", "reference": "Q-2041", "amount": "4260"})
	next(agent, "simulate_project_impact", Args{})
	next(agent, "prepare_change_decision", Args{"summary": "The duct must clear the beam's fireproofing."})
	next(manager, "approve_decision", Args{"digest": step.Text("digest")})
	next(agent, "draft_change_order", Args{})

	var ordered struct {
		Order struct {
			Paper string `json:"paper"`
		} `json:"change_order"`
	}
	step.Into(&ordered)
	issued := manager.Do("issue_paper", Args{"paper": ordered.Order.Paper, "expected_version": 1})
	site.Person("hvac-sub").At(daysAgo(28)).Do("answer_paper", Args{"paper": ordered.Order.Paper, "expected_version": issued.Version, "outcome": "signed"})

	issue := func(days int, draft Args) {
		drafted := site.Agent("manager").At(daysAgo(days)).Do("draft_paper", draft)
		site.Person("manager").At(daysAgo(days)).Do("issue_paper", Args{"paper": drafted.Text("id"), "expected_version": drafted.Version})
	}
	issue(9, Args{
		"kind": "potential_change", "title": "Extra floor boxes in the hotel lobby", "amount": "14850",
		"text":  "The owner's interior designer has asked for twelve more floor boxes.",
		"found": site.Local().AddDate(0, 0, -16).Format(time.DateOnly),
	})
	issue(2, Args{
		"kind": "rfi", "decision": "DEC-001", "company": HVAC, "title": "May D22 pass through the web of B14?",
		"text": "B14 is deeper than in the coordinated model. Can its web take an opening for D22, or must the duct go around it?",
	})
}
