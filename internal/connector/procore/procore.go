// Package procore reads a Procore project's registers and issues, and writes
// RFIs and change events to it, through the REST API.
package procore

import (
	"cmp"
	"context"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/format/register"
)

const (
	companyHeader = "Procore-Company-Id"
	managerOption = "rfi_manager"
	perPage       = "100"
)

// Vendor describes Procore.
var Vendor = remote.Vendor{
	ID: "procore", Name: "Procore", UsualAddress: "https://api.procore.com",
	Methods: []remote.Method{
		{ID: "service_account", Name: "Service account", Needs: []string{"client_id", "client_secret", "company"}},
		{ID: remote.Interactive, Name: "Sign in as a person", Needs: []string{"client_id", "client_secret"}},
	},
	Feeds: []remote.Feed{
		{ID: "drawings", Name: "Drawing revisions", Register: register.Drawings},
		{ID: "rfis", Name: "RFIs", Register: register.RFIs},
		{ID: "submittals", Name: "Submittals", Register: register.Submittals},
		{ID: "inspections", Name: "Inspections", Register: register.Inspections},
		{ID: "observations", Name: "Observations", Register: register.Reports},
		{ID: "logs", Name: "Daily logs", Register: register.Reports},
		{ID: "issues", Name: "Coordination issues"},
	},
	Writes:   []string{remote.RFI, remote.ChangeEvent},
	Webhooks: true,
	Open:     open,
	Genuine:  genuine,
}

type driver struct {
	*remote.Client
	settings remote.Settings
	secrets  remote.Secrets
	// drawings gives the number of each sheet and revision, by id, once it is needed.
	drawings *drawingIndex
}

func open(client *remote.Client, settings remote.Settings, secrets remote.Secrets) remote.Driver {
	if company := settings.Project.Account; company != "" {
		client.Header.Set(companyHeader, company)
	}
	return &driver{Client: client, settings: settings, secrets: secrets}
}

// sites returns where people sign in and where they work, for an API's address.
func sites(api string) (login, app string) {
	switch api {
	case "https://api.procore.com":
		return "https://login.procore.com", "https://app.procore.com"
	case "https://sandbox.procore.com":
		return "https://login-sandbox.procore.com", api
	default:
		return api, api
	}
}

func (d *driver) url(path string) string {
	return d.settings.Address + strings.ReplaceAll(path, "{project}", url.PathEscape(d.settings.Project.ID))
}

func (d *driver) link(tool, id string) string {
	_, app := sites(d.settings.Address)
	return app + "/" + url.PathEscape(d.settings.Project.ID) + "/project/" + tool + "/" + url.PathEscape(id)
}

func (d *driver) inProject() url.Values { return url.Values{"project_id": {d.settings.Project.ID}} }

func (d *driver) OAuth(context.Context) (remote.OAuth, error) {
	login, _ := sites(d.settings.Address)
	return remote.OAuth{
		Client: d.Client, AuthURL: login + "/oauth/authorize", TokenURL: login + "/oauth/token",
		ClientID: d.settings.ClientID, Secret: d.secrets.ClientSecret, InBody: true,
	}, nil
}

func (d *driver) Renew(ctx context.Context, old remote.Token) (remote.Token, error) {
	oauth, err := d.OAuth(ctx)
	switch {
	case err != nil:
		return remote.Token{}, err
	case d.settings.Method == remote.Interactive:
		return oauth.Refresh(ctx, old)
	default:
		return oauth.Grant(ctx, map[string]string{"grant_type": "client_credentials"})
	}
}

// list asks for each page by its number: the links that Procore gives may lack the query.
func (d *driver) list(ctx context.Context, path string, query url.Values, header http.Header) ([]gjson.Result, error) {
	return d.List("id", func(pages, rows int) (remote.Page, error) {
		paged := url.Values{"page": {strconv.Itoa(pages + 1)}, "per_page": {perPage}}
		maps.Copy(paged, query)
		reply, err := d.Do(ctx, remote.Request{URL: d.url(path), Query: paged, Header: header})
		if err != nil {
			return remote.Page{}, err
		}
		var page remote.Page
		if gjson.ValidBytes(reply.Body) {
			page.Rows = gjson.ParseBytes(reply.Body)
		}
		if page.Rows.IsObject() {
			page.Rows = page.Rows.Get("data")
		}
		total, _ := strconv.Atoi(reply.Header.Get("Total"))
		page.More = strings.Contains(reply.Header.Get("Link"), `rel="next"`) || rows+len(page.Rows.Array()) < total
		return page, nil
	})
}

// company returns the header that a service account must send even to learn its own name.
func (d *driver) company() http.Header {
	if company := cmp.Or(d.settings.Project.Account, d.settings.Company); company != "" {
		return http.Header{companyHeader: {company}}
	}
	return nil
}

func (d *driver) Account(ctx context.Context) (string, error) {
	me, err := d.JSON(ctx, remote.Request{URL: d.url("/rest/v1.0/me"), Header: d.company()})
	return cmp.Or(me.Get("name").String(), me.Get("login").String()), err
}

func (d *driver) Projects(ctx context.Context) ([]remote.Project, error) {
	companies, err := d.list(ctx, "/rest/v1.0/companies", nil, d.company())
	if err != nil {
		return nil, err
	}
	var projects []remote.Project
	var refused error
	for _, company := range companies {
		id := company.Get("id").String()
		rows, err := d.list(ctx, "/rest/v1.1/projects", url.Values{"company_id": {id}}, http.Header{companyHeader: {id}})
		if remote.HasStatus(err, http.StatusForbidden) {
			refused = err // a person may belong to companies that have not installed the app
			continue
		}
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			projects = append(projects, remote.Project{ID: row.Get("id").String(), Name: row.Get("name").String(), Account: id})
		}
	}
	if len(projects) == 0 {
		return nil, refused
	}
	return projects, nil
}

func (d *driver) Options(ctx context.Context) ([]remote.Option, error) {
	managers, err := d.list(ctx, rfisPath+"/potential_rfi_managers", nil, nil)
	return []remote.Option{{ID: managerOption, Name: "RFI manager", Choices: remote.Choices(managers, "id", "name")}}, err
}
