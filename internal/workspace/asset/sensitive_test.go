package asset_test

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/mail"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
	"github.com/holdpoint/holdpoint/internal/testkit/smtptest"
)

func TestTwentySimultaneousAppliesOpenOneWorkOrder(t *testing.T) {
	d := openDesk(t)
	d.agent.Does("create_work_plan", d.edit(args{"steps": []string{"Check the bearing."}}))
	proposal := d.approve(dispatch)
	replies := make([]servertest.Reply, 20)
	var racing sync.WaitGroup
	for i := range replies {
		racing.Go(func() { replies[i] = d.agent.Call("apply_approved_action", proposal) })
	}
	racing.Wait()
	taken := slices.DeleteFunc(replies, func(r servertest.Reply) bool { return !r.OK && r.Refusal.Code == refusal.AlreadyApplied })
	if len(taken) != 1 {
		t.Fatalf("%d of the applies were not refused as repeats", len(taken))
	}
	d.read().Want("work_orders.#", "1")
	order := args{"work_order": taken[0].Text("made.0.id")}
	d.agent.Does("get_work_order", order).Want("assignee", "Riverside Mechanical").Want("steps.0", "Check the bearing.")

	sheet := textOf(t, d.person.Download("print_work_order", order))
	for _, want := range []string{taken[0].Text("made.0.id"), "Riverside Mechanical", "Check the bearing.", "ER-25-0482", "not a permit"} {
		if !strings.Contains(sheet, want) {
			t.Errorf("the sheet lacks %q:\n%s", want, sheet)
		}
	}
}

func TestOnlyAnApprovedProposalIsApplied(t *testing.T) {
	d := openDesk(t)
	d.agent.IsRefused(refusal.NotFound, "apply_approved_action", args{"proposal": "PRO-999"})
	d.agent.IsRefused(refusal.InvalidInput, "request_sensitive_action", d.edit(args{"action": "order_part", "reason": "Worn."}))
	ticket := d.agent.Does("request_sensitive_action", d.edit(args{"action": "Order a part", "component": "condenser_fan", "reason": "Worn."})).
		Want(`changes.#(what=="Part").to`, "1 × Condenser fan, ER-FM-350")
	proposal := args{"proposal": ticket.Text("proposal")}
	d.agent.IsRefused(refusal.ApprovalRequired, "apply_approved_action", proposal)
	d.Person("engineer").IsRefused(refusal.Forbidden, "approve_proposal", with(proposal, args{"digest": ticket.Text("digest")}))
	d.person.Does("reject_proposal", with(proposal, args{"reason": "It is under warranty."}))
	d.agent.IsRefused(refusal.Declined, "apply_approved_action", proposal)
	d.read().Want("proposals.0.why", "It is under warranty.")
}

func temperature(value float64) args {
	return args{"readings": []args{{"asset": "CR-02", "sensor": "Room temperature", "value": value}}}
}

func TestAnEditOrNewEvidenceLapsesAnApproval(t *testing.T) {
	for why, change := range map[string]func(desk){
		"The work plan is new": func(d desk) { d.agent.Does("create_work_plan", d.edit(args{"steps": []string{"Wait."}})) },
		"Observation OBS-1 is new": func(d desk) {
			d.person.Does("write_observation", with(coldRoomCase, args{"text": "The door was ajar."}))
		},
		"Priority was high and is now low": func(d desk) { d.person.Does("edit_case", d.edit(args{"priority": "low"})) },
		"is now within limits":             func(d desk) { d.agent.Does("record_readings", temperature(4)) },
		"has been closed":                  func(d desk) { d.person.Does("close_case", d.edit(args{"resolution": "False alarm."})) },
		"expired":                          func(d desk) { d.Advance(24 * time.Hour) },
	} {
		t.Run(why, func(t *testing.T) {
			d := openDesk(t)
			proposal := d.approve(dispatch)
			change(d)
			if refused := d.agent.IsRefused(refusal.ApprovalLapsed, "apply_approved_action", proposal); !strings.Contains(refused.Message, why) {
				t.Errorf("it lapsed as: %s", refused.Message)
			}
		})
	}
}

func TestAnApprovalOutlivesWhatDoesNotBearOnIt(t *testing.T) {
	d := openDesk(t)
	d.agent.Does("create_work_plan", d.edit(args{"steps": []string{"Check the bearing."}}))
	proposal := d.approve(dispatch)
	d.person.Does("review_case_draft", d.edit(args{"draft": "work_plan", "verdict": "keep"}))
	d.agent.Does("record_readings", temperature(8.2))
	d.agent.Does("prepare_customer_update", d.edit(args{"message": "A technician is coming."}))
	d.apply(args{"action": "order_part", "part": "Capacitor"})
	d.agent.Does("apply_approved_action", proposal)
}

var sendUpdate = args{"action": "send_customer_update"}

func (d desk) withMail(t *testing.T) *smtptest.Server {
	smtp := smtptest.Start(t)
	d.Set(mail.ServerSetting, smtp.URL)
	d.Set(mail.FromSetting, smtptest.From)
	return smtp
}

func TestTheApprovedUpdateIsWhatIsSent(t *testing.T) {
	d := openDesk(t)
	smtp := d.withMail(t)
	d.agent.IsRefused(refusal.PreconditionFailed, "request_sensitive_action", d.edit(with(sendUpdate, args{"reason": "News."})))
	d.agent.Does("prepare_customer_update", d.edit(args{"message": "All is well."}))
	stale := d.approve(sendUpdate)
	d.agent.Does("prepare_customer_update", d.edit(args{"message": "The room is at 8 °C."}))
	d.agent.IsRefused(refusal.ApprovalLapsed, "apply_approved_action", stale)
	stale = d.approve(sendUpdate)
	d.person.Does("edit_case", d.edit(args{"customer": args{"email": "chef@hotel.example"}}))
	d.agent.IsRefused(refusal.ApprovalLapsed, "apply_approved_action", stale)

	d.apply(sendUpdate)
	if state := d.read().Text("mail.0"); !strings.HasSuffix(state, ": queued.") {
		t.Fatalf("before the outbox is worked off, the case says: %s", state)
	}
	d.Work()
	d.Eventually("the mail to be sent", func() bool { return strings.HasSuffix(d.read().Text("mail.0"), ": sent.") })
	got := smtp.Received()
	if len(got) != 1 || got[0].To[0] != "chef@hotel.example" || strings.TrimSpace(got[0].Text) != "The room is at 8 °C." {
		t.Errorf("the mail server got %+v", got)
	}
}

func TestARefusedMessageShowsAsNotSent(t *testing.T) {
	d := openDesk(t)
	d.withMail(t).RefuseNext(550)
	d.Work()
	d.agent.Does("prepare_customer_update", d.edit(args{"message": "Hello."}))
	d.apply(sendUpdate)
	d.Eventually("the failure to show", func() bool {
		return strings.Contains(d.read().Text("mail.0"), "failed. The mail server did not accept")
	})
	if !d.person.Does("get_inbox", args{}).Mentions("was not sent") {
		t.Error("the failure is not in the inbox")
	}
}

func TestWithNoMailServerTheUpdateIsAFile(t *testing.T) {
	d := openDesk(t)
	d.agent.Does("prepare_customer_update", d.edit(args{"message": "The room is at 8 °C."}))
	applied := d.apply(sendUpdate)
	if state := d.read().Text("mail.0"); !strings.HasSuffix(state, ": not sent.") || !strings.Contains(applied.Text("summary"), "was not sent") {
		t.Errorf("the case says %q, and the reply %q", state, applied.Text("summary"))
	}
	_, file := d.agent.Send("GET", applied.Text("file"), nil)
	message, err := smtptest.Parse(file)
	if err != nil || !strings.Contains(message.Header.Get("To"), "kitchen@hotel.example") || strings.TrimSpace(message.Text) != "The room is at 8 °C." {
		t.Errorf("the file is %s (%v)", file, err)
	}
}

func TestPeopleAttestALockOutInOrder(t *testing.T) {
	d := openDesk(t)
	isolate := args{"action": "isolate_equipment"}
	id := d.apply(isolate).Text("made.0.id")
	step := func(n int) args { return args{"isolation": id, "expected_version": n, "step": n} }
	d.agent.IsRefused(refusal.PreconditionFailed, "request_sensitive_action", d.edit(with(isolate, args{"reason": "Again."})))
	d.agent.IsRefused(refusal.PersonOnly, "attest_isolation_step", step(1))
	d.person.IsRefused(refusal.RuleBroken, "attest_isolation_step", with(step(1), args{"step": 7}))
	for n := 1; n <= 6; n++ {
		d.person.Does("attest_isolation_step", step(n)).Want("status", "ordered")
	}
	d.person.Does("attest_isolation_step", step(7)).Want("status", "attested")
	d.person.IsRefused(refusal.RuleBroken, "cancel_isolation", args{"isolation": id, "expected_version": 8})
	d.person.IsRefused(refusal.PreconditionFailed, "close_case", d.edit(args{"resolution": "Done."}))
	d.person.Does("attest_isolation_step", step(8))
	d.Person("engineer").IsRefused(refusal.RuleBroken, "attest_isolation_step", step(9))
	d.person.Does("attest_isolation_step", step(9))
	d.person.Does("attest_isolation_step", step(10))
	d.person.Does("attest_isolation_step", step(11)).Want("status", "restored")
	d.person.Does("close_case", d.edit(args{"resolution": "Done."}))
}
