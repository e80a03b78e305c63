package lookahead_test

import (
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/demo"
	"github.com/holdpoint/holdpoint/internal/store"
)

func TestAPackageThatChangesHandsShowsNoEarlierRate(t *testing.T) {
	p := newProject(t)
	p.Advance(24 * time.Hour)
	p.person.Does("update_package", p.at("WP-1", args{"company": "hvac"}))
	p.person.Does("update_package", p.at("WP-2", args{"company": "Riverside Mechanical", "title": "Ducts"}))
	successor := p.Agent("hvac-sub")
	for _, day := range []string{"2026-03-10", "2026-03-11"} {
		if read := successor.Does("get_package", args{"package": "WP-1", "on": day}); read.Mentions("212.50") {
			t.Errorf("on %s the new company sees the old one's rate: %s", day, read.Result)
		}
	}
	successor.Does("get_package", args{"package": "WP-2"}).Want("rate", "184.75 per metre")
	p.agent.Does("get_package", args{"package": "WP-1", "on": "2026-03-10"}).Want("rate", "212.50 per m3")
}

func TestACompanyKeepsItsWorkWhenItJoinsLateOrIsRenamed(t *testing.T) {
	p := newProject(t)
	p.person.Does("update_package", p.at("WP-3", args{"company": "Green Acres", "rate": "9 a shrub"}))
	p.person.Does("raise_constraint", args{"title": "No topsoil", "scopes": "package:WP-1", "owner": "Green Acres", "needed_by": "2026-03-11"})
	manager := p.Person("manager")
	id := manager.Does("save_company", args{"name": "Green Acres"}).Text("id")
	err := p.Runner.Store.Write(t.Context(), demo.ProjectID, func(tx *store.Tx) error {
		return tx.PutMember(demo.ProjectID, store.Member{User: "hvac-sub", Role: "subcontractor", Company: id})
	})
	if err != nil {
		t.Fatal(err)
	}
	gardener := p.Agent("hvac-sub")
	gardener.Does("get_lookahead", nil).Want("packages.#.id", `["WP-3"]`)
	gardener.Does("list_constraints", nil).Want("constraints.#.title", `["No topsoil"]`)

	manager.Does("save_company", args{"company": id, "name": "Acres Ltd"})
	p.person.Does("update_package", p.at("WP-3", args{"company": "Green Acres", "title": "Shrubs"}))
	gardener.Does("get_package", args{"package": "WP-3"}).Want("rate", "9 a shrub")
}

func TestASubcontractorHoldsAndShowsOnlyItsOwnWork(t *testing.T) {
	p := newProject(t)
	sub := p.Person("hvac-sub")
	hold := args{"title": "No access", "owner": "superintendent", "needed_by": "2026-03-13", "scopes": "project"}
	sub.IsRefused(refusal.Forbidden, "raise_constraint", hold)
	hold["scopes"] = "package:WP-1"
	sub.IsRefused(refusal.InvalidInput, "raise_constraint", hold)
	p.is("WP-1", "reviewable")
	sub.IsRefused(refusal.Forbidden, "list_sources", nil)

	const photo = "GIF89a of the formwork"
	file := p.person.Upload("formwork.gif", []byte(photo))
	seen := p.person.Does("record_observation", args{"package": "WP-1", "text": "Formwork is up.", "photos": []string{file}})
	fetch := args{"observation": seen.Text("observation"), "file": file}
	sub.IsRefused(refusal.NotFound, "get_observation_photo", fetch)
	sub.IsRefused(refusal.NotFound, "record_observation", args{"package": "WP-2", "text": "Mine.", "photos": []string{file}})
	if got := p.Person("concrete-sub").Download("get_observation_photo", fetch); string(got) != photo {
		t.Errorf("the package's own company got %q", got)
	}
}

func TestAProposedConstraintKeepsOtherCompaniesWorkFromASubcontractor(t *testing.T) {
	p := newProject(t)
	const scope, evidence = "trade:Concrete", "The pump crew is unpaid"
	command := p.approved("propose_constraint", "WP-2", args{
		"title": "Hoist is down", "owner": "superintendent", "needed_by": "2026-03-13", "scopes": []string{"package:WP-2", scope}, "evidence": evidence,
	})
	sub := p.Agent("hvac-sub")
	checkHidden := func() {
		t.Helper()
		for name, arguments := range map[string]args{
			"get_proposal": command, "list_proposals": nil, "list_constraints": {"detail": true},
			"get_package": {"package": "WP-2"}, "list_evidence": {"package": "WP-2"}, "read_flight_recorder": nil,
		} {
			if read := sub.Does(name, arguments); read.Mentions(scope) || read.Mentions(evidence) {
				t.Errorf("%s shows too much: %s", name, read.Result)
			}
		}
		wantIn(t, string(p.agent.Does("get_proposal", command).Result), scope, evidence)
	}
	checkHidden()
	p.agent.Does("apply_package_change", command)
	checkHidden()

	own := sub.Does("propose_constraint", p.at("WP-2", args{"title": "No access", "owner": "superintendent", "needed_by": "2026-03-13", "evidence": "The gate is locked"}))
	wantIn(t, string(sub.Does("get_proposal", args{"proposal": own.Text("proposal")}).Result), "package:WP-2", "The gate is locked")
}
