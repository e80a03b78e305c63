package model

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/clash"
	"github.com/holdpoint/holdpoint/internal/engine/revision"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

// A register gives each pair of elements one clash for good. Tests enter what
// they find, and closing it works out each clash's status and saves the changed.
type register struct {
	set     *models.Set
	why     cause
	storeys []building.Storey
	entries []*entry
	byPair  map[pairKey]*entry
	shapes  map[*building.Element]string
	edited  map[string]bool // GUIDs in the revised model whose elements differ
	unbuilt map[string]bool // model id and GUID
	tally   Tally
}

type entry struct {
	stored *item.Item[models.Clash] // nil for a new clash
	now    models.Clash
}

type pairKey struct {
	mode          clash.Mode
	first, second string
}

func keyOf(mode clash.Mode, a, b string) pairKey { return pairKey{mode, min(a, b), max(a, b)} }

func identity(party models.Party) string { return party.Model + party.GUID }

func openRegister(c *action.Call, set *models.Set, why cause) (*register, error) {
	r := &register{
		set:     set,
		why:     why,
		storeys: set.Storeys(),
		byPair:  map[pairKey]*entry{},
		shapes:  map[*building.Element]string{},
		edited:  map[string]bool{},
		unbuilt: map[string]bool{},
	}
	for _, m := range set.Models {
		for _, u := range m.Unbuilt {
			r.unbuilt[m.ID+u.GUID] = true
		}
	}
	renumbered := map[string]string{}
	for _, change := range why.changes {
		if change.Kind == revision.Renumbered {
			renumbered[why.model+change.Before.GUID] = change.After.GUID
		}
		if change.Kind != revision.Renumbered || len(change.Fields) > 0 {
			r.edited[why.model+cmp.Or(change.After, change.Before).GUID] = true
		}
	}
	stored, err := models.Clashes.List(c, item.Query{})
	for _, it := range stored {
		e := &entry{stored: it, now: it.Body}
		e.now.Tests = slices.Clone(it.Body.Tests)
		for _, party := range []*models.Party{&e.now.A, &e.now.B} {
			party.GUID = cmp.Or(renumbered[identity(*party)], party.GUID)
		}
		r.entries = append(r.entries, e)
		r.byPair[keyOf(e.now.Mode, identity(e.now.A), identity(e.now.B))] = e
	}
	return r, err
}

// enter replaces what a test finds, in pairs with the model only if one is
// named. It returns how many new clashes there was no room for.
func (r *register) enter(test *item.Item[Test], found []hit, only string) (left int) {
	room := mostRecorded
	for _, e := range r.entries {
		rerun := only == "" || e.now.A.Model == only || e.now.B.Model == only
		// A clash is not gone just because an element could not be built.
		if rerun && (test.Body.Retired || r.unchecked(e.now) == "") {
			e.now.Tests = slices.DeleteFunc(e.now.Tests, func(id string) bool { return id == test.ID })
		} else if slices.Contains(e.now.Tests, test.ID) {
			room--
		}
	}
	entered := map[pairKey]bool{}
	for _, h := range found {
		key := keyOf(test.Body.Mode, h.a.Model.ID+h.a.GUID, h.b.Model.ID+h.b.GUID)
		if entered[key] {
			continue
		}
		entered[key] = true
		e := r.byPair[key]
		room--
		if e == nil && room < 0 {
			left++
			continue
		}
		if e == nil {
			e = &entry{now: models.Clash{Mode: test.Body.Mode}}
			r.entries = append(r.entries, e)
			r.byPair[key] = e
		}
		r.measure(&e.now, h)
		if at, listed := slices.BinarySearch(e.now.Tests, test.ID); !listed {
			e.now.Tests = slices.Insert(e.now.Tests, at, test.ID)
		}
	}
	return left
}

func (r *register) measure(c *models.Clash, h hit) {
	isService := func(e models.Element) bool { return building.RoleOf(e.Element) == building.Service }
	// A known clash keeps its order, and a new one leads with the service.
	if c.A.GUID == "" && isService(h.b) && !isService(h.a) || identity(c.A) == h.b.Model.ID+h.b.GUID {
		h.a, h.b = h.b, h.a
	}
	storey, _ := models.StoreyAt(r.storeys, h.Point.Z)
	c.A, c.B, c.Storey = r.party(h.a), r.party(h.b), storey.Name
	c.Depth, c.Gap = models.Round(float64(h.Depth)), models.Round(float64(h.Gap))
	c.Point, c.Box = models.VecOf(h.Point), models.BoxOf(h.Box)
}

func (r *register) party(e models.Element) models.Party {
	if r.shapes[e.Element] == "" {
		r.shapes[e.Element] = revision.Fingerprint(e.Element)
	}
	return models.Party{
		Model: e.Model.ID, Company: e.Model.Company, GUID: e.GUID, Name: e.Name,
		Class: e.Class, Type: e.Type, TypeKind: e.TypeKind, System: e.System, Shape: r.shapes[e.Element],
	}
}

// unchecked returns the name of a party that could not be built, or "".
func (r *register) unchecked(c models.Clash) string {
	for _, party := range [2]models.Party{c.A, c.B} {
		if r.unbuilt[identity(party)] {
			return party.Label()
		}
	}
	return ""
}

func (r *register) close(c *action.Call) (Tally, error) {
	for _, e := range r.entries {
		if e.stored == nil {
			e.now.Status = models.Open
			r.tally.New++
			if _, err := models.Clashes.Create(c, e.now); err != nil {
				return Tally{}, err
			}
			continue
		}
		if len(e.now.Tests) == 0 {
			e.now.Tests = nil
			r.lose(&e.now)
		} else {
			r.keep(&e.now, e.stored.Body)
		}
		if !reflect.DeepEqual(e.now, e.stored.Body) {
			e.stored.Body = e.now
			e.stored.Save()
		}
	}
	return r.tally, nil
}

// keep settles the status of a clash that a test still finds.
func (r *register) keep(now *models.Clash, before models.Clash) {
	const notChecked = "Not checked: "
	changed := ""
	for _, sides := range [2][2]models.Party{{now.B, before.B}, {now.A, before.A}} {
		if sides[0].Shape != sides[1].Shape || r.edited[identity(sides[0])] {
			changed = sides[0].Label()
		}
	}
	switch {
	case now.Acceptance != nil && changed != "":
		now.Status = models.Open
		now.Acceptance = nil
		now.Note = "Reopened: " + changed + " changed when " + r.why.text + "."
		r.tally.Reopened++
	case now.Acceptance != nil:
		now.Status, now.Note = models.Accepted, ""
	case now.Status != models.Open:
		now.Status, now.Note = models.Open, "Found again when "+r.why.text+"."
		r.tally.Reopened++
	case strings.HasPrefix(now.Note, notChecked):
		now.Note = ""
	}
	if name := r.unchecked(*now); name != "" {
		now.Note = notChecked + name + " could not be built whole in its model's latest revision."
	}
}

// lose settles the status of a clash that no test finds. It is resolved only if
// the models changed; a looser test or an archived model proves nothing.
func (r *register) lose(now *models.Clash) {
	if now.Status == models.Resolved || now.Status == models.Untested {
		return
	}
	now.Status, now.Note = models.Untested, "No test has found it since "+r.why.text+"."
	for _, party := range [2]models.Party{now.A, now.B} {
		m := r.set.Model(party.Model)
		if m == nil || r.unbuilt[identity(party)] {
			return
		}
		if e := m.ByGUID(party.GUID); e == nil || r.party(models.Element{Element: e, Model: m}).Shape != party.Shape {
			now.Status, now.Acceptance, now.Note = models.Resolved, nil, "Gone since "+r.why.text+"."
			r.tally.Resolved++
			return
		}
	}
}
