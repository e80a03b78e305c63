// Package acc reads issues, sheets, and model and drawing files from Autodesk
// Construction Cloud, and writes issues and comments to it.
package acc

import (
	"cmp"
	"context"
	"maps"
	"net/url"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/format/register"
)

const (
	subtypeOption = "issue_type"
	folderOption  = "folder"
	pageSize      = "100"
)

// Vendor describes Autodesk Construction Cloud.
var Vendor = remote.Vendor{
	ID: "acc", Name: "Autodesk Construction Cloud", UsualAddress: "https://developer.api.autodesk.com",
	Methods: []remote.Method{
		{ID: remote.Interactive, Name: "Sign in as a person", Needs: []string{"client_id", "client_secret"}},
		{ID: "service_account", Name: "Secure Service Account", Needs: []string{"client_id", "client_secret", "user", "key_id", "private_key"}},
	},
	Feeds: []remote.Feed{
		{ID: "issues", Name: "Issues"},
		{ID: "sheets", Name: "Sheets", Register: register.Drawings},
		{ID: "files", Name: "Model and drawing files"},
	},
	Writes:   []string{remote.Issue, remote.Comment},
	Webhooks: true,
	Open: func(client *remote.Client, settings remote.Settings, secrets remote.Secrets) remote.Driver {
		return &driver{Client: client, settings: settings, secrets: secrets}
	},
	Genuine: genuine,
}

type driver struct {
	*remote.Client
	settings remote.Settings
	secrets  remote.Secrets
}

// bareProject is the id without the prefix that only Data Management uses.
func (d *driver) bareProject() string { return strings.TrimPrefix(d.settings.Project.ID, "b.") }

func (d *driver) construction(service, rest string) string {
	return d.settings.Address + "/construction/" + service + "/v1/projects/" + url.PathEscape(d.bareProject()) + rest
}

func (d *driver) link(tool, rest string) string {
	site := d.settings.Address
	if site == "https://developer.api.autodesk.com" {
		site = "https://acc.autodesk.com"
	}
	return site + "/build/" + tool + "/projects/" + url.PathEscape(d.bareProject()) + rest
}

// results reads a list of the construction APIs.
func (d *driver) results(ctx context.Context, address string, query url.Values) ([]gjson.Result, error) {
	return d.List("id", func(_, rows int) (remote.Page, error) {
		paged := url.Values{"limit": {pageSize}, "offset": {strconv.Itoa(rows)}}
		maps.Copy(paged, query)
		reply, err := d.Get(ctx, address, paged)
		page, total := reply.Get("results"), reply.Get("pagination.totalResults")
		return remote.Page{Rows: page, More: !total.Exists() || int64(rows+len(page.Array())) < total.Int()}, err
	})
}

// data reads a list of Data Management, with the records that its pages include.
func (d *driver) data(ctx context.Context, path string) (rows, included []gjson.Result, err error) {
	rows, err = d.List("id", func(pages, _ int) (remote.Page, error) {
		var query url.Values
		if pages > 0 {
			query = url.Values{"page[number]": {strconv.Itoa(pages)}}
		}
		reply, err := d.Get(ctx, d.settings.Address+path, query)
		included = append(included, reply.Get("included").Array()...)
		return remote.Page{Rows: reply.Get("data"), More: reply.Get("links.next.href").String() != ""}, err
	})
	return rows, included, err
}

func (d *driver) Account(ctx context.Context) (string, error) {
	hubs, _, err := d.data(ctx, "/project/v1/hubs")
	var names []string
	for _, hub := range hubs {
		names = append(names, hub.Get("attributes.name").String())
	}
	return cmp.Or(strings.Join(names, ", "), "an account without hubs"), err
}

func (d *driver) Projects(ctx context.Context) ([]remote.Project, error) {
	hubs, _, err := d.data(ctx, "/project/v1/hubs")
	if err != nil {
		return nil, err
	}
	var projects []remote.Project
	for _, hub := range hubs {
		id := hub.Get("id").String()
		if !strings.HasPrefix(id, "b.") {
			continue // a personal or Fusion hub
		}
		rows, _, err := d.data(ctx, "/project/v1/hubs/"+url.PathEscape(id)+"/projects")
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			projects = append(projects, remote.Project{ID: row.Get("id").String(), Name: row.Get("attributes.name").String(), Account: id})
		}
	}
	return projects, nil
}

func (d *driver) Options(ctx context.Context) ([]remote.Option, error) {
	types, typesErr := d.results(ctx, d.construction("issues", "/issue-types"), url.Values{"include": {"subtypes"}})
	subtypes := remote.Option{ID: subtypeOption, Name: "Type for new issues"}
	for _, kind := range types {
		for _, subtype := range kind.Get("subtypes").Array() {
			if kind.Get("isActive").Bool() && subtype.Get("isActive").Bool() {
				name := kind.Get("title").String() + " / " + subtype.Get("title").String()
				subtypes.Choices = append(subtypes.Choices, remote.Choice{ID: subtype.Get("id").String(), Name: name})
			}
		}
	}
	folders, err := d.folders(ctx)
	return []remote.Option{subtypes, {ID: folderOption, Name: "Folder of models and drawings", Choices: folders}}, cmp.Or(typesErr, err)
}
