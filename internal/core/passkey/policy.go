package passkey

import (
	"encoding/json"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

// Module holds the actions on passkeys, and on a project's demand for them.
var Module = &action.Module{Name: "passkeys", Title: "Passkeys", Core: true}

// A Policy is how much proof a project asks of its approvers. It is an item, so
// the ledger shows which approvals fell under it.
type Policy struct {
	Required bool `json:"required" doc:"Whether approvals, and changes to who may approve, need a passkey."`
}

// Header lets every member know what is asked of them.
func (Policy) Header() item.Header {
	return item.Header{Title: "Proof of a person", Audience: access.Audience{Everyone: true}}
}

// Policies holds at most one item in a project.
var Policies = item.Kind[Policy]{Name: "passkey_policy"}

const policyID = "PASSKEYS"

func init() {
	action.Define(Module, action.Spec{
		Name:        "get_passkey_policy",
		Description: "Read whether this project's approvals need a passkey.",
		Person:      true,
		Pages:       []string{"settings"},
	}, func(c *action.Call, _ action.None) (Policy, error) { return policyOf(c) })
	action.Define(Module, action.Spec{
		Name:        "set_passkey_policy",
		Description: "Choose whether approvals need a passkey. The change itself needs one, either way.",
		Effect:      action.Edits,
		Person:      true,
		Roles:       []access.Role{access.Manager},
		Pages:       []string{"settings"},
	}, setPolicy)
}

func policyOf(c *action.Call) (Policy, error) {
	stored, err := Policies.Find(c, policyID)
	if stored == nil {
		return Policy{}, err
	}
	return stored.Body, nil
}

func setPolicy(c *action.Call, wanted Policy) (Policy, error) {
	if err := Require(c, Deed(c)); err != nil {
		return wanted, err
	}
	stored, err := Policies.Find(c, policyID)
	if err != nil {
		return wanted, err
	}
	if stored == nil {
		_, err = Policies.CreateAs(c, policyID, wanted)
		return wanted, err
	}
	stored.Body = wanted
	stored.Save()
	return wanted, nil
}

// Statement joins the words that a person signs.
func Statement(words ...string) string { return strings.Join(words, " ") }

// Deed is the statement for this very call: its action, project and arguments.
func Deed(c *action.Call) string { return Statement(c.ActionName(), c.Project.ID, c.Fingerprint()) }

// Attest is Require in a project that asks for passkeys, and nothing in others.
func Attest(c *action.Call, statement string) error {
	policy, err := policyOf(c)
	if err != nil || !policy.Required {
		return err
	}
	return Require(c, statement)
}

// Require refuses unless the call comes with the caller's signature of the
// statement, which the ledger then keeps. The page answers the refusal by
// asking for the passkey and sending the call again.
func Require(c *action.Call, statement string) error {
	if c.Assertion() == nil {
		return demand(c, statement)
	}
	signed, err := check(c.Snapshot(), c.PublicURL(), c.Assertion(), statement)
	if err != nil {
		return err
	}
	if signed.user != c.Actor.User {
		return notAccepted("it is someone else's")
	}
	proof, err := json.Marshal(signed.proof)
	c.Prove(proof)
	c.Defer(func(tx *store.Tx) error { return signed.spend(tx, c.Now) })
	return err
}

func demand(c *action.Call, statement string) error {
	h, err := holderOf(c.Snapshot(), c.Actor.User)
	if err != nil {
		return err
	}
	if len(h.keys) == 0 {
		return refusal.New(refusal.ApprovalRequired, "This needs a passkey, and you have none.").
			Then("Add one under Settings, Your account.")
	}
	return refusal.New(refusal.ApprovalRequired, "This needs your passkey.").
		Then("Do it on the page, which asks for it.").
		WithDetails(map[string]string{"passkey_statement": statement})
}
