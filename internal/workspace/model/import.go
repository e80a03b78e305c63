package model

import (
	"cmp"
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/revision"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

// authors may import models. A subcontractor imports only its own company's.
var authors = slices.Concat(access.Staff, []access.Role{access.Subcontractor})

// Labels are what people say about a model.
type Labels struct {
	Name    string `json:"name,omitempty" maxLength:"200"`
	Trade   string `json:"trade,omitempty" enum:"architecture,structure,mechanical,electrical,plumbing,fire,civil,other" synonyms:"hvac=mechanical,structural=structure,architectural=architecture,sprinkler=fire"`
	Company string `json:"company,omitempty" alias:"owner" maxLength:"200" doc:"The company that owns it."`
}

type importInput struct {
	File     string `json:"file" maxLength:"100" doc:"An uploaded IFC file, plain or zipped."`
	Model    string `json:"model,omitempty" maxLength:"200" doc:"The model that it revises. If left out, its elements and name tell."`
	Separate bool   `json:"separate,omitempty" doc:"Make it a model of its own, even if it looks like a revision."`
	Labels
}

// Imported is what became of a file.
type Imported struct {
	Model     string          `json:"model"`
	Name      string          `json:"name"`
	Trade     string          `json:"trade"`
	Revision  models.Revision `json:"revision"`
	Unchanged bool            `json:"unchanged,omitempty" doc:"Set if this very file was the model's latest revision already."`
	Tests     int             `json:"tests" doc:"How many clash tests were run."`
	Clashes   Tally           `json:"clashes"`
	Warnings  []string        `json:"warnings"`
}

func init() {
	action.Define(Module, action.Spec{
		Name: "import_model",
		Description: "Imports an uploaded IFC file as a new model, or as the next revision of the model that it resembles, " +
			"and brings the clashes up to date. The second model starts a test of all models against each other. " +
			"The name and trade are guessed if left out.",
		Effect: action.Adds,
		Roles:  authors,
		Region: modelRegion,
	}, importModel)
}

func importModel(c *action.Call, in importInput) (Imported, error) {
	upload, err := c.Upload(in.File)
	if err != nil {
		return Imported{}, err
	}
	geometry, err := models.Load(c, upload.Hash, models.Placement{})
	if err != nil {
		return Imported{}, err
	}
	if len(geometry.Elements)+len(geometry.Spaces) == 0 {
		return Imported{}, refusal.New(refusal.InvalidInput, "%s is IFC, but holds no elements or spaces.", upload.Name).
			Then("Export it again from a view that shows the model.")
	}
	set, err := models.Current(c)
	if err != nil {
		return Imported{}, err
	}
	issue := models.Revision{
		Number: 1, File: upload.Hash, FileName: upload.Name, Bytes: len(upload.Data),
		Schema: geometry.Schema, Exporter: geometry.Exporter, Elements: len(geometry.Elements), Unbuilt: len(geometry.Unbuilt),
		Imported: c.Now, By: c.Actor.Author(),
	}
	if in.Model == "" && !in.Separate {
		in.Model = predecessor(set, issue, geometry, in.Trade)
	}
	if in.Model != "" {
		return revise(c, set, in, issue, geometry)
	}

	body := models.Model{
		Name:      strings.TrimSuffix(upload.Name, path.Ext(upload.Name)),
		Trade:     guessTrade(upload.Name, geometry.Model),
		Placement: placementByMap(set, geometry),
		Revisions: []models.Revision{issue},
	}
	if c.Actor.Role == access.Subcontractor {
		body.Company = c.Actor.Company
	}
	if err := in.apply(c, &body); err != nil {
		return Imported{}, err
	}
	it, err := models.Models.Create(c, body)
	if err != nil {
		return Imported{}, err
	}
	return land(c, it, cause{model: it.ID, text: body.Name + " was imported"})
}

// predecessor returns the id of the model that a file revises, or "". That is
// one with most of the same elements or, since some exporters make new GUIDs
// every time, one from a file of the same name and trade.
func predecessor(set *models.Set, issue models.Revision, geometry *models.Geometry, trade string) string {
	best, most := "", 0
	for _, m := range set.Models {
		if m.Revision.File == issue.File {
			return m.ID
		}
		shared := 0
		for i := range geometry.Elements {
			if m.ByGUID(geometry.Elements[i].GUID) != nil {
				shared++
			}
		}
		if (trade == "" || trade == m.Trade) && 2*shared > max(len(geometry.Elements), len(m.Elements)) && shared > most {
			best, most = m.ID, shared
		}
	}
	for _, m := range set.Models {
		sameTrade := trade == m.Trade || trade == "" && guessTrade("", geometry.Model) == guessTrade("", m.Model)
		if best == "" && sameTrade && strings.EqualFold(m.Revision.FileName, issue.FileName) {
			best = m.ID
		}
	}
	return best
}

func revise(c *action.Call, set *models.Set, in importInput, issue models.Revision, geometry *models.Geometry) (Imported, error) {
	it, err := models.Models.Resolve(c, in.Model)
	if err != nil {
		return Imported{}, err
	}
	if err := checkOwner(c, it); err != nil {
		return Imported{}, err
	}
	latest := it.Body.Latest()
	if latest.File == issue.File && !it.Body.Archived {
		return relabel(c, it, in.Labels)
	}
	before, err := models.Load(c, latest.File, models.Placement{})
	if err != nil {
		return Imported{}, err
	}
	changes := revision.Compare(before.Model, geometry.Model)
	issue.Number, issue.Changes = latest.Number+1, countChanges(changes)
	if err := in.apply(c, &it.Body); err != nil {
		return Imported{}, err
	}
	// A person's offset stands, but map coordinates may differ from one issue to the next.
	unplaced := it.Body.Placement == models.Placement{}
	if it.Body.Placement.ByMap || unplaced && !reflect.DeepEqual(before.Georeference, geometry.Georeference) {
		others := slices.DeleteFunc(slices.Clone(set.Models), func(m *models.Loaded) bool { return m.ID == it.ID })
		it.Body.Placement = placementByMap(&models.Set{Models: others}, geometry)
	}
	it.Body.Revisions = append(it.Body.Revisions, issue)
	it.Body.Archived = false
	it.Save()
	return land(c, it, cause{
		model:   it.ID,
		changes: changes,
		text:    fmt.Sprintf("revision %d of %s came in", issue.Number, it.Body.Name),
	})
}

// relabel takes the name and owner that come with a file that is here already.
// The trade decides which tests take the model in, so it is left to update_model.
func relabel(c *action.Call, it *item.Item[models.Model], labels Labels) (Imported, error) {
	c.About(it.Ref)
	before := it.Body
	if err := (Labels{Name: labels.Name, Company: labels.Company}).apply(c, &it.Body); err != nil {
		return Imported{}, err
	}
	result := Imported{Model: it.ID, Name: before.Name, Trade: before.Trade, Revision: before.Latest()}
	if it.Body.Name != before.Name || it.Body.Company != before.Company {
		it.Save()
		var err error
		if result, err = land(c, it, relabelled(it)); err != nil {
			return result, err
		}
	}
	result.Unchanged = true
	if labels.Trade != "" && labels.Trade != before.Trade {
		result.Warnings = append(result.Warnings, "Its trade is still "+before.Trade+". Change that by editing the model.")
	}
	return result, nil
}

func relabelled(it *item.Item[models.Model]) cause {
	return cause{model: it.ID, text: "the details of " + it.Body.Name + " were changed"}
}

func checkOwner(c *action.Call, it *item.Item[models.Model]) error {
	if c.Actor.Role != access.Subcontractor || c.Actor.Company != "" && it.Body.Company == c.Actor.Company {
		return nil
	}
	return refusal.New(refusal.Forbidden, "%s (%s) is another company's model.", it.ID, it.Body.Name).
		Then("Ask its owner to revise it, or import your file as a separate model.")
}

func (l Labels) apply(c *action.Call, body *models.Model) error {
	body.Name, body.Trade = cmp.Or(strings.TrimSpace(l.Name), body.Name), cmp.Or(l.Trade, body.Trade)
	if l.Company == "" {
		return nil
	}
	companies, err := c.Companies()
	if err != nil {
		return err
	}
	var names []string
	for _, company := range companies {
		if !strings.EqualFold(company.ID, l.Company) && !strings.EqualFold(company.Name, l.Company) {
			names = append(names, company.Name)
			continue
		}
		if c.Actor.Role == access.Subcontractor && company.ID != c.Actor.Company {
			return refusal.New(refusal.Forbidden, "A subcontractor's model belongs to its own company.")
		}
		body.Company = company.ID
		return nil
	}
	return refusal.New(refusal.NotFound, "The project has no company %q.", l.Company).
		Then("Its companies are: %s.", cmp.Or(strings.Join(names, ", "), "none yet"))
}

// land does all that follows from a change of a model's geometry.
func land(c *action.Call, it *item.Item[models.Model], why cause) (Imported, error) {
	c.About(it.Ref)
	result := Imported{Model: it.ID, Name: it.Body.Name, Trade: it.Body.Trade, Revision: it.Body.Latest()}
	set, err := models.Current(c)
	if err != nil {
		return result, err
	}
	tests, err := testsInUse(c.Unscoped(), set)
	if err != nil {
		return result, err
	}
	result.Tests = len(tests)
	if result.Clashes, err = retest(c.Unscoped(), set, tests, why); err != nil {
		return result, err
	}
	if m := set.Model(it.ID); m != nil {
		result.Warnings = warningsOf(set, m)
	}
	c.Note("%s: %s.", it.ID, why.text)
	return result, action.Emit(c, models.Revised{Model: it.ID, Revision: result.Revision.Number})
}
