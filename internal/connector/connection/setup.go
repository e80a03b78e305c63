package connection

import (
	"errors"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/outbound"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

func init() {
	spec := func(name, description string) action.Spec {
		return action.Spec{Name: name, Description: description, Effect: action.Adds, Person: true, Roles: managers, Pages: onSettings}
	}
	secret := func(s action.Spec) action.Spec { s.Secret = true; return s }
	action.Define(Module, secret(spec("create_connection", "Connect to Procore, Autodesk Construction Cloud, Primavera P6 or a BCF server.")), create)
	action.On(Module, Connections, secret(spec("replace_connection_secrets", "Give a connection new credentials. Its address stays.")), whileConnected, replaceSecrets)
	action.On(Module, Connections, spec("configure_connection", "Choose a connection's project, what it reads, what its statuses mean, and whether it may write."), whileConnected, configure)
	action.On(Module, Connections, spec("test_connection", "Sign in and list each feed, changing no record. Registers webhooks if they are turned on."), whileConnected,
		func(c *action.Call, it *record, _ action.None) (ConnectionSummary, error) {
			return summarise(it), startTest(c, it)
		})
	action.On(Module, Connections, spec("sync_connection", "Read everything from a connection now."), whileConnected,
		func(c *action.Call, it *record, _ action.None) (ConnectionSummary, error) {
			return summarise(it), startSync(c, it)
		})
}

type credentialsInput struct {
	ClientID string `json:"client_id,omitempty" maxLength:"300"`
	User     string `json:"user,omitempty" maxLength:"300" doc:"A user name, or a service account's id."`
	KeyID    string `json:"key_id,omitempty" maxLength:"300"`
	Database string `json:"database,omitempty" maxLength:"300" doc:"P6's database instance."`
	Company  string `json:"company,omitempty" maxLength:"20" pattern:"^[0-9]*$" doc:"Procore's company id."`
	remote.Secrets
}

func (in credentialsInput) applyTo(c *action.Call, it *record) error {
	vendor, settings := it.Body.vendor(), &it.Body.Settings
	chosen := slices.IndexFunc(vendor.Methods, func(m remote.Method) bool { return m.ID == settings.Method })
	if chosen < 0 {
		return refusal.New(refusal.InvalidInput, "method: %s has no way of signing in called %.40q.", vendor.Name, settings.Method)
	}
	fields := map[string]*string{
		"client_id": &in.ClientID, "user": &in.User, "key_id": &in.KeyID, "database": &in.Database, "company": &in.Company,
		"client_secret": &in.ClientSecret, "password": &in.Password, "private_key": &in.PrivateKey,
	}
	for _, need := range vendor.Methods[chosen].Needs {
		if need != "password" {
			*fields[need] = strings.TrimSpace(*fields[need])
		}
		if *fields[need] == "" {
			return refusal.New(refusal.InvalidInput, "%s: this way of signing in needs it.", need)
		}
	}
	settings.ClientID, settings.User, settings.KeyID, settings.Database, settings.Company = in.ClientID, in.User, in.KeyID, in.Database, in.Company
	it.Body.NeedsSignIn = settings.Method == remote.Interactive
	it.Save()
	if err := errors.Join(credentialsOf(it.ID).put(c, in.Secrets), retireToken(c, it.ID)); err != nil || it.Body.NeedsSignIn {
		return err
	}
	return startTest(c, it)
}

type createInput struct {
	Vendor  string `json:"vendor" enum:"procore,acc,p6,bcf"`
	Address string `json:"address" maxLength:"500" doc:"The API's address. It cannot be changed later, so credentials stay with the host they were given for."`
	Method  string `json:"method" maxLength:"40" doc:"One of the vendor's ways of signing in."`
	credentialsInput
}

func create(c *action.Call, in createInput) (ConnectionSummary, error) {
	if err := c.RequireAdmin("set up a connection"); err != nil {
		return ConnectionSummary{}, err
	}
	address := strings.TrimRight(strings.TrimSpace(in.Address), "/")
	if err := checkAddress(address, c.Setting(outbound.AllowSetting)); err != nil {
		return ConnectionSummary{}, err
	}
	it, err := Connections.Create(c, Connection{Vendor: in.Vendor, Settings: remote.Settings{Address: address, Method: in.Method}})
	if err != nil {
		return ConnectionSummary{}, err
	}
	for _, feed := range it.Body.vendor().Feeds {
		it.Body.Feeds = append(it.Body.Feeds, feed.ID)
	}
	c.About(it.Ref)
	c.Note("Connected %s at %s.", it.Body.vendor().Name, address)
	err = in.applyTo(c, it)
	return summarise(it), err
}

// checkAddress lets credentials travel in the clear only to an address that the owner has listed.
func checkAddress(address, allowed string) error {
	if err := outbound.CheckURL(address, allowed); err != nil {
		return err
	}
	parsed, err := url.Parse(address)
	if err != nil || strings.ContainsAny(address, "?#") {
		return refusal.New(refusal.InvalidInput, "address: give it without a query or a fragment.")
	}
	if literal, _ := netip.ParseAddr(parsed.Hostname()); parsed.Scheme != "https" && !outbound.Listed(literal, allowed) {
		return refusal.New(refusal.InvalidInput, "address: it must start with https://, or the credentials would travel in the clear.").
			Then("Plain http is taken only for an IP address in %s.", outbound.AllowSetting)
	}
	return nil
}

func replaceSecrets(c *action.Call, it *record, in credentialsInput) (ConnectionSummary, error) {
	if err := c.RequireAdmin("change a connection's credentials"); err != nil {
		return ConnectionSummary{}, err
	}
	c.Note("Replaced the credentials of %s.", it.ID)
	if err := retireHookSecret(c, it, in.Secrets); err != nil {
		return ConnectionSummary{}, err
	}
	err := in.applyTo(c, it)
	return summarise(it), err
}
