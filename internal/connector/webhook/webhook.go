// Package webhook tells other systems what happens to proposals. A delivery
// leaves from the outbox, only once its change has committed, and is signed as
// the Standard Webhooks specification describes. It names records and carries
// none of their content, so it cannot leak a price.
package webhook

import (
	"crypto/rand"
	"encoding/base64"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/outbound"
)

// Module holds the actions on webhooks, and the job that delivers them.
var Module = &action.Module{Name: "webhooks", Title: "Webhooks"}

const (
	active       = "active"
	removed      = "removed"
	secretPrefix = "whsec_"
	secretBytes  = 32
)

// A hook keeps its whole address among the secrets, since many hold a token.
type hook struct {
	Host    string   `json:"host"`
	Events  []string `json:"events"`
	Status  string   `json:"status"`
	Trouble string   `json:"trouble,omitempty"` // why the last attempt failed
}

func (h hook) Header() item.Header {
	return item.Header{Title: h.Host, Status: h.Status, Audience: access.Audience{Roles: []access.Role{access.Manager}}}
}

func (h hook) wants(event string) bool { return len(h.Events) == 0 || slices.Contains(h.Events, event) }

var hooks = item.Kind[hook]{Name: "webhook", Prefix: "HOOK"}

func init() {
	spec := func(name, description string, effect action.Effect) action.Spec {
		roles := []access.Role{access.Manager}
		return action.Spec{Name: name, Description: description, Effect: effect, Person: true, Roles: roles, Pages: []string{"settings"}}
	}
	adding := spec("add_webhook", "Have events posted to an address. Its signing secret is shown once. For administrators.", action.Adds)
	adding.Secret = true
	action.Define(Module, adding, add)
	action.Define(Module, spec("list_webhooks", "List the project's webhooks, and whether deliveries arrive.", action.Reads), list)
	action.On(Module, hooks, spec("remove_webhook", "Stop a webhook, and forget its address and secret.", action.Adds), nil, remove)
}

type addInput struct {
	URL    string   `json:"url" maxLength:"2000"`
	Events []string `json:"events,omitempty" enum:"proposal.pending,proposal.approved,proposal.applied,proposal.rejected,proposal.withdrawn,proposal.lapsed" doc:"All if left out."` //nolint:lll // a tag cannot be split
}

type added struct {
	ID     string `json:"id"`
	Secret string `json:"secret"`
}

func add(c *action.Call, in addInput) (added, error) {
	if err := c.RequireAdmin("add a webhook"); err != nil {
		return added{}, err
	}
	if err := outbound.CheckURL(in.URL, c.Setting(outbound.AllowSetting)); err != nil {
		return added{}, err
	}
	made, err := hooks.Create(c, hook{Host: hostOf(in.URL), Events: in.Events, Status: active})
	if err != nil {
		return added{}, err
	}
	key := make([]byte, secretBytes)
	_, _ = rand.Read(key) // it never fails
	secret := secretPrefix + base64.StdEncoding.EncodeToString(key)
	c.About(made.Ref)
	return added{made.ID, secret}, c.PutSecret(made.ID, secret+" "+in.URL)
}

type listedHook struct {
	ID      string   `json:"id"`
	Host    string   `json:"host"`
	Events  []string `json:"events"`
	Trouble string   `json:"trouble,omitempty"`
}

type hookList struct {
	Webhooks []listedHook `json:"webhooks"`
}

func list(c *action.Call, _ action.None) (hookList, error) {
	var result hookList
	all, err := hooks.List(c, item.Query{Statuses: []string{active}})
	for _, h := range all {
		result.Webhooks = append(result.Webhooks, listedHook{h.ID, h.Body.Host, h.Body.Events, h.Body.Trouble})
	}
	return result, err
}

func remove(c *action.Call, h *item.Item[hook], _ action.None) (action.None, error) {
	h.Body.Status = removed
	h.Save()
	return action.None{}, c.PutSecret(h.ID, "")
}
