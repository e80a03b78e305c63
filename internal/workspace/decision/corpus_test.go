package decision_test

import (
	"path"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/testkit/corpus"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

func TestTheJobOnFilesThatOtherProgramsWrote(t *testing.T) {
	for name, job := range map[string]struct {
		models   []string
		engineer bool
		printed  string
	}{
		"reroute": {[]string{"models/revit-frame.ifc", "routes/revit-frame-services.ifc"}, false, "Take out and install"},
		"opening": {[]string{"models/vdi-arch.ifc", "models/vdi-ducts.ifc"}, true, "Form the opening"},
	} {
		t.Run(name, func(t *testing.T) {
			server := servertest.Empty(t)
			manager := server.Person("manager")
			upload := func(file string) fields { return fields{"file": manager.Upload(path.Base(file), corpus.Read(t, file))} }
			for _, model := range job.models {
				manager.Does("import_model", upload(model))
			}
			manager.Does("import_schedule", upload("schedules/airport-terminal.xer"))
			activity := manager.Does("find_activities", fields{"status": "not_started", "critical": true}).Text("activities.#(remaining_days>0).code")
			clash := manager.Does("list_clashes", nil).Text("groups.0.clashes.0.id")

			d := deskAt(t, server, manager.Does("open_decision", fields{"clash": clash, "activities": activity}).Text("decision"))
			d.agent.Does("add_resolution_option", d.now(d.suggested()[0]))
			digest := d.prepare("A")
			if job.engineer {
				server.Person("engineer").Does("sign_off_decision", d.now(nil))
			}
			d.person.Does("approve_decision", d.now(fields{"digest": digest}))
			if order := d.agent.Does("draft_change_order", d.now(nil)); order.Get("change_order.delay_days").Int() < 1 {
				t.Errorf("work on the critical path delays nothing: %s", order.Raw)
			}
			mustHold(t, d.printed(manager), "Draft", job.printed, activity)
		})
	}
}

func TestABadUploadNamesItsCauseAndChangesNothing(t *testing.T) {
	model, schedule := corpus.Read(t, "models/revit-frame.ifc"), corpus.Read(t, "schedules/airport-terminal.xer")
	manager := servertest.Empty(t).Person("manager")
	for _, tc := range []struct {
		action string
		data   []byte
		cause  string
	}{
		{"import_model", model[:len(model)/2], "cut off"},
		{"import_model", schedule, "Primavera"},
		{"import_model", []byte("\n"), "empty"},
		{"import_schedule", schedule[:len(schedule)/2], "cut off"},
		{"import_schedule", model, "IFC"},
		{"import_schedule", []byte("\n"), "empty"},
	} {
		refused := manager.IsRefused(refusal.InvalidInput, tc.action, fields{"file": manager.Upload("sent.dat", tc.data)})
		mustHold(t, refused.Message, "sent.dat", tc.cause)
	}
	manager.Does("read_flight_recorder", fields{"limit": 50}).Want(`lines.#(outcome=="changed")#|#`, "0")
}
