package logistics_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/sequence"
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
	id := d.ordered(2)
	booking := args{"deliveries": []string{id + ".1"}, "steps": []args{{"resource": "Gate", "duration": 5}}}
	d.person.IsRefused(refusal.PreconditionFailed, "book_packages", d.now(booking))

	d.release(id)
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

// ordered adds a package that waits for louvres, promised so many days from now.
func (d desk) ordered(days int) string {
	id := d.person.Does("add_package", args{"title": "Roof screens", "location": "Tower/Roof"}).Text("id")
	tomorrow, _ := time.Parse(time.DateOnly, d.view().Board.Date)
	orders := "PO,Item,Supplier,Package,Unit,Qty Ordered,Promised Date\nPO-9,Louvres,Screen supplier," + id + ",panels,12," +
		tomorrow.AddDate(0, 0, days-1).Format(time.DateOnly) + "\n"
	d.person.Does("import_register", args{"file": d.person.Upload("Deliveries.csv", []byte(orders))})
	return id
}

func (d desk) release(id string) {
	version := d.agent.Does("get_package", args{"package": id}).Version
	release := ticket(d.agent.Does("propose_release", args{"package": id, "expected_version": version, "reason": "The roof is clear."}))
	d.person.Does("approve_proposal", release)
	d.agent.Does("apply_package_change", args{"proposal": release["proposal"]})
}

func TestAReleaseBooksItsDeliveryOnThatDaysBoard(t *testing.T) {
	d := at(t, "SHIFT-4")
	id := d.ordered(1)
	d.release(id)
	view := d.view()
	job, _ := view.Board.Job(id + ".1")
	// Seven loads go by gate, dock and hoist; M1's 55 minutes are in the middle of them.
	want := []sequence.Step{{Resource: "Gate", Duration: 5}, {Resource: "Dock", Duration: 20}, {Resource: "Hoist", Duration: 30}}
	if job.Package != id || !slices.Equal(job.Steps, want) || !slices.Contains(view.Order, job.ID) {
		t.Errorf("booked %+v in the order %v", job, view.Order)
	}
	d.agent.Does("list_related", args{"package": id}).Want("entries.0.id", "SHIFT-4").Want("entries.0.selection.job", job.ID)

	version := d.agent.Does("get_package", args{"package": id}).Version
	d.person.Does("withdraw_release", args{"package": id, "expected_version": version, "reason": "The wind is up."})
	d.board().Want("happened.@reverse.0", id+" is no longer released. Check whether "+job.ID+" should still come.")
	d.release(id)
	if again := d.view(); len(again.Order) != len(view.Order) {
		t.Errorf("a second release made the order %v", again.Order)
	}
}

func TestAReleaseLeavesAStartedShiftAlone(t *testing.T) {
	d := started(t, "SHIFT-4")
	id, version := d.ordered(1), d.board().Version
	d.release(id)
	if inbox := d.person.Does("get_inbox", args{}); d.board().Version != version || !inbox.Mentions("released work: "+id) {
		t.Errorf("the shift is at version %d, and the inbox is %s", d.board().Version, inbox.Raw)
	}
}

func TestANewOrderDoesNotPassForOneThatIsBooked(t *testing.T) {
	d := at(t, "SHIFT-4")
	id := d.ordered(1)
	d.release(id)
	earlier := "PO,Item,Supplier,Package,Unit,Qty Ordered,Promised Date\nPO-10,Brackets,Steel supplier," + id + ",boxes,3," + d.view().Board.Date + "\n"
	d.person.Does("import_register", args{"file": d.person.Upload("More deliveries.csv", []byte(earlier))})
	d.release(id)
	first, _ := d.view().Board.Job(id + ".1")
	second, _ := d.view().Board.Job(id + ".2")
	if first.Name != "Louvres, 12 panels" || second.Name != "Brackets, 3 boxes" {
		t.Errorf("the board has %q and %q", first.Name, second.Name)
	}
}

func TestOnlyADeliveryThatNeverCameIsBookedAgain(t *testing.T) {
	// missed lets a delivery miss, and then releases its package again.
	missed := func(record string, more args) (d desk, delivery string) {
		d = at(t, "SHIFT-4")
		id := d.ordered(1)
		d.release(id)
		board := d.view().Board
		board.Jobs[len(board.Jobs)-1].Deadline = board.Start + 1
		d.person.Does("save_board", d.now(args{"board": board}))
		d.person.Does("start_shift", d.now(nil))
		more["job"] = id + ".1"
		d.person.Does(record, d.now(more))
		constraint := d.agent.Does("list_constraints", args{"package": id}).Text("constraints.0.id")
		d.person.Does("resolve_constraint", args{"constraint": constraint, "expected_version": 1, "reason": "Work can go on."})
		d.release(id)
		return d, id + ".1"
	}

	d, delivery := missed("record_arrival", args{"at": seven + 60})
	if d.person.Does("list_unbooked_deliveries", nil).Mentions(delivery) {
		t.Error("goods that came late are to be booked again")
	}

	d, delivery = missed("record_no_show", args{})
	booking := args{"deliveries": []string{delivery}, "steps": []args{{"resource": "Gate", "duration": 5}}}
	if refused := d.person.IsRefused(refusal.PreconditionFailed, "book_packages", d.now(booking)); !strings.Contains(refused.Next, "another shift") {
		t.Errorf("the way forward is %q", refused.Next)
	}
}
