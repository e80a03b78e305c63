package asset

import (
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
	"github.com/holdpoint/holdpoint/internal/site/mail"
)

// An Asset is one item of equipment in the register.
type Asset struct {
	upkeep.Equipment
	Customer Contact `json:"customer,omitzero"`
	Retired  bool    `json:"retired,omitempty"`

	Focus *Draft `json:"focus,omitempty"`
	Note  *Draft `json:"note,omitempty"` // the inspection note in the making
}

// A Contact is who relies on an asset, and is told when it fails.
type Contact struct {
	Name  string `json:"name,omitempty" maxLength:"120"`
	Email string `json:"email,omitempty" maxLength:"254"`
}

func (contact Contact) checked() (Contact, error) {
	var err error
	contact.Name, contact.Email = strings.TrimSpace(contact.Name), strings.TrimSpace(contact.Email)
	if contact.Email != "" {
		contact.Email, err = mail.Address(contact.Email)
	}
	return contact, err
}

// Header titles the asset by its tag, so that a tag will do for an id.
func (a Asset) Header() item.Header { return item.Header{Title: a.Tag} }

func (a Asset) label() string {
	if a.Name == a.Tag {
		return a.Tag
	}
	return phrase.Join(" ", a.Tag, a.Name)
}

func (a Asset) location() string { return phrase.Join(", ", a.Floor, a.Space) }

// Assets is the register.
var Assets = item.Kind[Asset]{Name: "asset", Prefix: "AST"}

type assetItem = item.Item[Asset]

// A Mention names an asset within another record.
type Mention struct {
	ID       string `json:"id"`
	Tag      string `json:"tag"`
	Name     string `json:"name,omitempty"`
	Location string `json:"location,omitempty"`
}

func mentionOf(a *assetItem) Mention {
	return Mention{a.ID, a.Body.Tag, a.Body.Name, a.Body.location()}
}

func init() {
	action.Define(Module, action.Spec{
		Name:        "add_asset",
		Description: "Add an item of equipment to the register.",
		Effect:      action.Adds,
		Person:      true,
		Pages:       onRegister,
	}, addAsset)
	action.On(Module, Assets, action.Spec{
		Name:        "edit_asset",
		Description: "Change an asset's nameplate, warranties, specification or customer, or retire it.",
		Effect:      action.Replaces,
		Person:      true,
		Pages:       onInspector,
	}, nil, editAsset)
}

type details struct {
	upkeep.Nameplate
	Warranties    []upkeep.Warranty  `json:"warranties,omitempty" maxItems:"10"`
	Specification []upkeep.Attribute `json:"specification,omitempty" maxItems:"1000"`
	Customer      Contact            `json:"customer,omitempty"`
	Retired       bool               `json:"retired,omitempty"`
}

type assetSaved struct {
	Asset string `json:"asset"`
}

func addAsset(c *action.Call, in details) (assetSaved, error) {
	var body Asset
	if err := in.writeTo(c, "", &body); err != nil {
		return assetSaved{}, err
	}
	a, err := Assets.Create(c, body)
	if err != nil {
		return assetSaved{}, err
	}
	c.About(a.Ref)
	return assetSaved{a.ID}, nil
}

func editAsset(c *action.Call, a *assetItem, in details) (assetSaved, error) {
	if err := in.writeTo(c, a.ID, &a.Body); err != nil {
		return assetSaved{}, err
	}
	a.Save()
	return assetSaved{a.ID}, nil
}

func (in details) writeTo(c *action.Call, id string, body *Asset) (err error) {
	if in.Tag, err = filled("tag", in.Tag); err != nil {
		return err
	}
	others, err := c.Items().Summaries(Assets.Name, item.Query{})
	if err != nil {
		return err
	}
	for _, other := range others {
		if other.ID != id && strings.EqualFold(other.Title, in.Tag) {
			return refusal.New(refusal.InvalidInput, "tag: %s has the tag %s already.", other.ID, other.Title).
				Then("Choose another tag.")
		}
	}
	for _, warranty := range in.Warranties {
		if warranty.End != "" && warranty.End < warranty.Start {
			return refusal.New(refusal.InvalidInput, "warranties: one ends on %s, before it starts on %s.", warranty.End, warranty.Start)
		}
	}
	body.Nameplate = in.Nameplate
	body.Warranties = in.Warranties
	body.Specification = in.Specification
	body.Retired = in.Retired
	body.Customer, err = in.Customer.checked()
	return err
}

// warrantyOn puts an asset's cover on a day in words.
func (a Asset) warrantyOn(day upkeep.Day) string {
	var lines []string
	for _, w := range a.Warranties {
		standing := map[string]string{
			upkeep.InForce:    "in force until " + w.End.InWords(),
			upkeep.Expired:    "ended on " + w.End.InWords(),
			upkeep.NotStarted: "starts on " + w.Start.InWords(),
			upkeep.Unknown:    phrase.Join(", ", w.Term, "end not known"),
		}[w.On(day)]
		lines = append(lines, phrase.Join(", ", phrase.Join(" ", w.Covers, standing), w.Guarantor))
	}
	if len(lines) == 0 {
		return "none on record"
	}
	return strings.Join(lines, "; ")
}
