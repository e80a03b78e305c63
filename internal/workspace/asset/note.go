package asset

import (
	"cmp"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// A Note is an inspection note that a person has saved. It is never changed.
type Note struct {
	Asset string `json:"asset"`
	Focus string `json:"focus,omitempty"`
	Text  string `json:"text"`
	// Prepared marks a note that was saved as an agent drafted it.
	Prepared bool `json:"prepared,omitempty"`
}

// Header files the note under its asset.
func (n Note) Header() item.Header { return item.Header{Title: "Inspection note", Parent: n.Asset} }

// Notes are the saved inspection notes.
var Notes = item.Kind[Note]{Name: "inspection_note", Prefix: "INS"}

func init() {
	action.On(Module, Assets, action.Spec{
		Name:        "set_inspection_focus",
		Description: "Say what the inspection should look at. It fills in the form's focus, and saves no note.",
		Effect:      action.Replaces,
		Asks:        true,
		Region:      regionInspection,
	}, nil, setFocus)
	action.On(Module, Assets, action.Spec{
		Name:        "prepare_inspection_note",
		Description: "Fill in the inspection note as a draft, in place of the one before. Only a person can save it: tell them that it waits.",
		Effect:      action.Replaces,
		Asks:        true,
		Region:      regionInspection,
	}, nil, prepareNote)
	action.On(Module, Assets, action.Spec{
		Name:        "save_note",
		Description: "Save an inspection note to the asset's record.",
		Effect:      action.Edits,
		Person:      true,
		Region:      regionInspection,
	}, nil, saveNote)
	action.On(Module, Assets, action.Spec{
		Name:        "discard_note_draft",
		Description: "Throw away the drafted inspection note and its focus.",
		Effect:      action.Replaces,
		Person:      true,
		Region:      regionInspection,
	}, nil, func(_ *action.Call, a *assetItem, _ action.None) (action.None, error) {
		a.Body.Note, a.Body.Focus = nil, nil
		a.Save()
		return action.None{}, nil
	})
}

type savedNote struct {
	ID string `json:"id"`
	Note
	By access.Author `json:"by"`
	At time.Time     `json:"at"`
}

func savedNoteOf(n *item.Item[Note]) savedNote { return savedNote{n.ID, n.Body, n.Author, n.Created} }

// An inspection is the note's form beside the last note that was saved.
type inspection struct {
	Focus        string `json:"focus,omitempty"`
	Draft        string `json:"draft,omitempty"`
	Saved        string `json:"saved_note,omitempty"`
	SavedAt      string `json:"saved_at,omitempty"`
	DraftIsSaved bool   `json:"draft_is_saved"`
}

func inspectionOf(c *action.Call, a *assetItem) (inspection, error) {
	state := inspection{Focus: a.Body.Focus.wording(), Draft: a.Body.Note.wording()}
	last, err := Notes.List(c, item.Query{Parent: a.ID, NewestFirst: true, Limit: 1})
	if len(last) > 0 {
		state.Saved, state.SavedAt = last[0].Body.Text, onSite(c, last[0].Created)
		state.DraftIsSaved = state.Draft == state.Saved
	}
	return state, err
}

type focusInput struct {
	Focus string `json:"focus" alias:"text" maxLength:"240"`
}

func setFocus(c *action.Call, a *assetItem, in focusInput) (inspection, error) {
	focus, err := filled("focus", in.Focus)
	if err != nil {
		return inspection{}, err
	}
	if err := replace(c, &a.Body.Focus, draftOf(c, focus), "inspection focus"); err != nil {
		return inspection{}, err
	}
	a.Save()
	return inspectionOf(c, a)
}

type noteInput struct {
	Note string `json:"note" alias:"text" maxLength:"1200"`
}

func prepareNote(c *action.Call, a *assetItem, in noteInput) (inspection, error) {
	text, textErr := filled("note", in.Note)
	state, err := inspectionOf(c, a)
	if err := cmp.Or(textErr, err); err != nil {
		return state, err
	}
	if state.DraftIsSaved {
		a.Body.Note = nil // nothing is lost, so nobody is asked
	}
	if err := replace(c, &a.Body.Note, draftOf(c, text), "inspection note"); err != nil {
		return state, err
	}
	a.Save()
	return inspectionOf(c, a)
}

type saveInput struct {
	Note  string  `json:"note,omitempty" alias:"text" maxLength:"1200" doc:"The draft if left out."`
	Focus *string `json:"focus,omitempty" maxLength:"240" doc:"The drafted focus if left out."`
}

func saveNote(c *action.Call, a *assetItem, in saveInput) (savedNote, error) {
	state, err := inspectionOf(c, a)
	if err != nil {
		return savedNote{}, err
	}
	if in.Note == "" && state.DraftIsSaved {
		return savedNote{}, refusal.New(refusal.PreconditionFailed, "The draft was saved on %s.", state.SavedAt).
			Then("Write a new note.")
	}
	note := Note{Asset: a.ID, Focus: state.Focus}
	if note.Text, err = filled("note", cmp.Or(in.Note, state.Draft)); err != nil {
		return savedNote{}, err
	}
	if in.Focus != nil {
		note.Focus = strings.TrimSpace(*in.Focus)
	}
	note.Prepared = note.Text == state.Draft && a.Body.Note.State == prepared
	saved, err := Notes.Create(c, note)
	if err != nil {
		return savedNote{}, err
	}
	a.Body.Note, a.Body.Focus = draftOf(c, note.Text), nil
	a.Save()
	return savedNoteOf(saved), nil
}
