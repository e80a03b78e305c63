// Package bcfapi reads and writes topics on a server that speaks buildingSMART's
// BCF API 3.0 and Foundation API 1.0. It relies on none of the optional OData
// features: a server may ignore every filter and page.
package bcfapi

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
)

const pageSize = 100

// Vendor describes a BCF server.
var Vendor = remote.Vendor{
	ID: "bcf", Name: "BCF server",
	Methods: []remote.Method{
		{ID: remote.Interactive, Name: "Sign in as a person", Needs: []string{"client_id", "client_secret"}},
		{ID: "password", Name: "User name and password", Needs: []string{"user", "password"}},
	},
	Feeds:  []remote.Feed{{ID: "topics", Name: "Topics"}},
	Writes: []string{remote.Topic},
	Open: func(client *remote.Client, settings remote.Settings, secrets remote.Secrets) remote.Driver {
		return &driver{Client: client, settings: settings, secrets: secrets}
	},
}

type driver struct {
	*remote.Client
	settings remote.Settings
	secrets  remote.Secrets
	// The bases of the two APIs, once discovered.
	foundation, bcf string
}

// discover asks the configured server where its APIs are. Its word is the only
// thing that lets credentials go to another host.
func (d *driver) discover(ctx context.Context) error {
	if d.bcf != "" {
		return nil
	}
	reply, err := d.JSON(ctx, remote.Request{URL: d.settings.Address + "/foundation/versions", Unsigned: true})
	if err != nil {
		return remote.Unsent(err)
	}
	foundation, bcf := d.settings.Address+"/foundation/1.0", ""
	var offered []string
	for _, version := range reply.Get("versions").Array() {
		api := strings.ToLower(version.Get("api_id").String()) + "/" + version.Get("version_id").String()
		base := strings.TrimRight(cmp.Or(version.Get("api_base_url").String(), d.settings.Address+"/"+api), "/")
		switch offered = append(offered, api); api {
		case "foundation/1.0":
			foundation = base
		case "bcf/3.0":
			bcf = base
		}
	}
	if bcf == "" {
		return fmt.Errorf("the server does not offer BCF API 3.0, only: %.200s", strings.Join(offered, ", "))
	}
	if err := d.requireSecure(foundation, bcf); err != nil {
		return err
	}
	d.Trust(foundation)
	d.Trust(bcf)
	d.foundation, d.bcf = foundation, bcf
	return nil
}

func (d *driver) requireSecure(addresses ...string) error {
	for _, address := range addresses {
		plain := strings.HasPrefix(address, "http://") && strings.HasPrefix(d.settings.Address, "http://")
		if !plain && !strings.HasPrefix(address, "https://") {
			return fmt.Errorf("the server names the address %.200q, which is not https", address)
		}
	}
	return nil
}

func (d *driver) project(parts ...string) string {
	address := d.bcf + "/projects/" + url.PathEscape(d.settings.Project.ID)
	for _, part := range parts {
		address += "/" + url.PathEscape(part)
	}
	return address
}

func (d *driver) OAuth(ctx context.Context) (remote.OAuth, error) {
	if err := d.discover(ctx); err != nil {
		return remote.OAuth{}, err
	}
	auth, err := d.JSON(ctx, remote.Request{URL: d.foundation + "/auth", Unsigned: true})
	if err != nil {
		return remote.OAuth{}, err
	}
	oauth := remote.OAuth{
		Client: d.Client, AuthURL: auth.Get("oauth2_auth_url").String(), TokenURL: auth.Get("oauth2_token_url").String(),
		ClientID: d.settings.ClientID, Secret: d.secrets.ClientSecret, PKCE: true,
	}
	if oauth.AuthURL == "" || oauth.TokenURL == "" {
		return oauth, errors.New("the server does not offer OAuth; connect with a user name and password")
	}
	return oauth, d.requireSecure(oauth.AuthURL, oauth.TokenURL)
}

func (d *driver) Renew(ctx context.Context, old remote.Token) (remote.Token, error) {
	if d.settings.Method != remote.Interactive {
		return remote.Token{Scheme: "Basic", Access: d.Pair(d.settings.User, d.secrets.Password)}, nil
	}
	oauth, err := d.OAuth(ctx)
	if err != nil {
		return remote.Token{}, err
	}
	return oauth.Refresh(ctx, old)
}

func (d *driver) Account(ctx context.Context) (string, error) {
	if err := d.discover(ctx); err != nil {
		return "", err
	}
	user, err := d.Get(ctx, d.foundation+"/current-user", nil)
	return cmp.Or(user.Get("name").String(), user.Get("id").String()), err
}

func (d *driver) Projects(ctx context.Context) ([]remote.Project, error) {
	if err := d.discover(ctx); err != nil {
		return nil, err
	}
	rows, err := d.whole(ctx, d.bcf+"/projects", "project_id")
	var projects []remote.Project
	for _, row := range rows {
		projects = append(projects, remote.Project{ID: row.Get("project_id").String(), Name: row.Get("name").String()})
	}
	return projects, err
}

func (*driver) Options(context.Context) ([]remote.Option, error) { return nil, nil }

// whole reads a list that has no pages.
func (d *driver) whole(ctx context.Context, address, key string) ([]gjson.Result, error) {
	return d.List(key, func(int, int) (remote.Page, error) {
		rows, err := d.Get(ctx, address, nil)
		return remote.Page{Rows: rows}, err
	})
}

// paged reads on until a page brings nothing new: lists give no total, and a server may cap $top.
func (d *driver) paged(ctx context.Context, address string, query url.Values) ([]gjson.Result, error) {
	return d.List("guid", func(_, rows int) (remote.Page, error) {
		paged := url.Values{"$top": {strconv.Itoa(pageSize)}, "$skip": {strconv.Itoa(rows)}}
		maps.Copy(paged, query)
		reply, err := d.Get(ctx, address, paged)
		return remote.Page{Rows: reply, More: true}, err
	})
}
