// Package p6 reads a project from Primavera P6 EPPM's REST API, and writes
// approved changes to its forecast. It never names a baseline in a write, and
// leaves scheduling the project to its scheduler.
package p6

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
)

var signInNeeds = []string{"user", "password", "database"}

// Vendor describes P6 EPPM. Its address ends in /p6ws.
var Vendor = remote.Vendor{
	ID: "p6", Name: "Primavera P6 EPPM",
	Methods: []remote.Method{
		{ID: "password", Name: "Session, by authToken", Needs: signInNeeds},
		{ID: "headers", Name: "Session, by user name and password headers", Needs: signInNeeds},
		{ID: "token", Name: "OAuth token, for Oracle-hosted P6", Needs: []string{"user", "password"}},
	},
	Feeds:  []remote.Feed{{ID: "schedule", Name: "Activities, relationships and calendars"}},
	Writes: []string{remote.Forecast},
	Open: func(client *remote.Client, settings remote.Settings, secrets remote.Secrets) remote.Driver {
		root := strings.TrimSuffix(strings.TrimSuffix(settings.Address, "/restapi"), "/p6ws") + "/p6ws"
		return &driver{Client: client, settings: settings, secrets: secrets, root: root}
	},
}

type driver struct {
	*remote.Client
	settings remote.Settings
	secrets  remote.Secrets
	root     string
}

func (d *driver) url(object string) string { return d.root + "/restapi/" + object }

func (d *driver) Renew(ctx context.Context, _ remote.Token) (remote.Token, error) {
	const lifetime = time.Hour
	request := remote.Request{
		Method: http.MethodPost, URL: d.url("login"), Query: url.Values{"DatabaseName": {d.settings.Database}}, Unsigned: true, Harmless: true,
		Header: http.Header{"Accept": {"*/*"}, "authToken": {d.Pair(d.settings.User, d.secrets.Password)}},
	}
	switch d.settings.Method {
	case "headers":
		request.Header = http.Header{"Accept": {"*/*"}, "username": {d.settings.User}, "password": {d.secrets.Password}}
	case "token":
		request.URL, request.Query = d.root+"/oauth/token", nil
		request.Header["token_exp"] = []string{strconv.Itoa(int(lifetime.Seconds()))}
	}
	reply, err := d.Do(ctx, request)
	if err != nil {
		return remote.Token{}, err
	}
	var token remote.Token
	if d.settings.Method == "token" {
		token = remote.Token{Access: strings.TrimSpace(string(reply.Body)), Expires: d.Now().Add(lifetime)}
	} else {
		var cookies []string
		for _, cookie := range (&http.Response{Header: reply.Header}).Cookies() {
			cookies = append(cookies, cookie.Name+"="+cookie.Value)
		}
		token.Cookie = strings.Join(cookies, "; ")
	}
	if token.IsZero() || strings.ContainsAny(token.Access, " <\n") {
		return remote.Token{}, errors.New("P6 gave no session; check the address and the way of signing in")
	}
	return token, nil
}

// EndSession sends the cookie itself, so that a session that has lapsed is not renewed.
func (d *driver) EndSession(ctx context.Context, token remote.Token) error {
	_, err := d.Do(ctx, remote.Request{
		Method: http.MethodPost, URL: d.url("logout"), Unsigned: true, Harmless: true,
		Header: http.Header{"Accept": {"*/*"}, "Cookie": {token.Cookie}},
	})
	return err
}

// rows always names its fields: P6 has no pages, and reading every field can stall it.
func (d *driver) rows(ctx context.Context, object, fields, filter string) ([]gjson.Result, error) {
	query := url.Values{"Fields": {"ObjectId," + fields}, "OrderBy": {"ObjectId asc"}}
	if filter != "" {
		query.Set("Filter", filter)
	}
	return d.List("ObjectId", func(int, int) (remote.Page, error) {
		rows, err := d.Get(ctx, d.url(object), query)
		return remote.Page{Rows: rows}, err
	})
}

// owned reads the project's rows, and checks each, in case the filter was ignored.
func (d *driver) owned(ctx context.Context, object, owner, fields string) ([]gjson.Result, error) {
	rows, err := d.rows(ctx, object, strings.TrimPrefix(owner+","+fields, "ObjectId,"), owner+":eq:"+d.settings.Project.ID)
	return slices.DeleteFunc(rows, func(row gjson.Result) bool { return row.Get(owner).String() != d.settings.Project.ID }), err
}

func (d *driver) Account(ctx context.Context) (string, error) {
	_, err := d.Do(ctx, remote.Request{URL: d.url("activity/fields"), Header: http.Header{"Accept": {"*/*"}}})
	return d.settings.User, err
}

func (d *driver) Projects(ctx context.Context) ([]remote.Project, error) {
	rows, err := d.rows(ctx, "project", "Id,Name", "")
	var projects []remote.Project
	for _, row := range rows {
		projects = append(projects, remote.Project{ID: row.Get("ObjectId").String(), Name: row.Get("Id").String() + " " + row.Get("Name").String()})
	}
	return projects, err
}

func (*driver) Options(context.Context) ([]remote.Option, error) { return nil, nil }

// project finds the chosen project among the live ones. Baselines are another object.
func (d *driver) project(ctx context.Context) (gjson.Result, error) {
	rows, err := d.owned(ctx, "project", "ObjectId", "Id,DataDate,LastUpdateDate,CurrentBaselineProjectObjectId")
	if err != nil {
		return gjson.Result{}, err
	}
	if len(rows) == 0 {
		return gjson.Result{}, errors.New("P6 does not show this account the project; check its access")
	}
	return rows[0], nil
}
