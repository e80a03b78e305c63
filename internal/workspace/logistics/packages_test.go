package logistics_test

import (
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// heldBy gives the status of the constraint that a missed delivery raised, or "".
func (d desk) heldBy(delivery string) string {
	constraints := d.agent.Does("list_constraints", args{"package": "WP-001", "limit": 100})
	return constraints.Get(`constraints.#(title=="Missed delivery ` + delivery + `").status`).String()
}

func TestAMissedDeliveryHoldsItsPackage(t *testing.T) {
	d := imported(t)
	d.person.Does("record_arrival", d.now(args{"job": "C", "at": seven + 180, "expected": true}))
	if status := d.heldBy("C Embeds"); status != "" {
		t.Errorf("a forecast alone raised a constraint, which is %s", status)
	}
	d.person.Does("record_no_show", d.now(args{"job": "C"}))
	if status := d.heldBy("C Embeds"); status != "open" {
		t.Errorf("after a no-show the constraint is %q", status)
	}
	d.person.Does("record_arrival", d.now(args{"job": "C", "at": seven + 10}))
	if status := d.heldBy("C Embeds"); status == "open" {
		t.Error("the constraint is still open, though the delivery came in time")
	}
	d.person.Does("record_breakdown", d.now(args{"resource": "Hoist", "at": seven + 20}))
	d.person.Does("advance_shift", d.now(args{"at": seven + 150}))
	if status := d.heldBy("C Embeds"); status != "open" {
		t.Errorf("with its deadline passed, the constraint is %q", status)
	}
}

func TestABoardIsFilledFromReleasedPackages(t *testing.T) {
	d := at(t, "SHIFT-4")
	id := d.person.Does("add_package", args{"title": "Roof screens", "location": "Tower/Roof"}).Text("id")
	promised := d.Now().AddDate(0, 0, 2).Format(time.DateOnly)
	orders := "PO,Item,Supplier,Package,Unit,Qty Ordered,Promised Date\nPO-9,Louvres,Screen supplier," + id + ",panels,12," + promised + "\n"
	d.person.Does("import_register", args{"file": d.person.Upload("Deliveries.csv", []byte(orders))})
	booking := args{"deliveries": []string{id + ".1"}, "steps": []args{{"resource": "Gate", "duration": 5}}}
	d.person.IsRefused(refusal.PreconditionFailed, "book_packages", d.now(booking))

	release := ticket(d.agent.Does("propose_release", args{"package": id, "expected_version": 1, "reason": "The roof is clear."}))
	d.person.Does("approve_proposal", release)
	d.agent.Does("apply_package_change", args{"proposal": release["proposal"]})
	if inbox := d.person.Does("get_inbox", args{}); !inbox.Mentions("released work: " + id) {
		t.Errorf("the inbox does not ask for a booking: %s", inbox.Raw)
	}
	d.person.Does("book_packages", d.now(booking))
	job, _ := d.view().Board.Job(id + ".1")
	if job.Name != "Louvres, 12 panels" || job.Company != "Screen supplier" || job.Package != id {
		t.Errorf("booked %+v", job)
	}
	d.person.IsRefused(refusal.PreconditionFailed, "book_packages", d.now(booking))
}
