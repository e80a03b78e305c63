package acc

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha1" //nolint:gosec // the signature that Autodesk makes
	"encoding/hex"
	"errors"
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
)

func genuine(header http.Header, body []byte, secret string) bool {
	mac := hmac.New(sha1.New, []byte(secret))
	mac.Write(body)
	return hmac.Equal([]byte(header.Get("X-Adsk-Signature")), []byte("sha1hash="+hex.EncodeToString(mac.Sum(nil))))
}

// A hook is one event within one folder or project.
type hook struct{ system, event, scope, id string }

// Subscribe covers issues and files. Sheets have no event.
func (d *driver) Subscribe(ctx context.Context, callback string) error {
	header, err := d.regionHeader(ctx)
	if err != nil {
		return err
	}
	var hooks []hook
	if folder := d.settings.Options[folderOption]; folder != "" {
		hooks = append(hooks, hook{"data", "dm.version.added", "folder", folder})
	}
	for _, change := range []string{"created", "updated", "deleted", "restored"} {
		hooks = append(hooks, hook{"autodesk.construction.issues", "issue." + change + "-1.0", "project", d.bareProject()})
	}
	for _, h := range hooks {
		id, err := d.register(ctx, h, callback, header)
		if err != nil {
			return err
		}
		// The secret goes on each hook: the account's own also signs hooks that are not ours.
		_, err = d.Do(ctx, remote.Request{
			Method: http.MethodPatch, URL: d.hooksURL(h) + "/" + url.PathEscape(id), Header: header,
			JSON: map[string]string{"token": d.secrets.HookSecret()},
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// regionHeader names the hub's region, without which hooks are kept in the US.
func (d *driver) regionHeader(ctx context.Context) (http.Header, error) {
	hubs, _, err := d.data(ctx, "/project/v1/hubs")
	if err != nil {
		return nil, err
	}
	for _, hub := range hubs {
		if hub.Get("id").String() == d.settings.Project.Account {
			return http.Header{"X-Ads-Region": {cmp.Or(hub.Get("attributes.region").String(), "US")}}, nil
		}
	}
	return nil, errors.New("this account is not shown the project's hub; check its access")
}

func (d *driver) hooksURL(h hook) string {
	return d.settings.Address + "/webhooks/v1/systems/" + h.system + "/events/" + h.event + "/hooks"
}

// register returns the id of a hook, which it makes if there is none.
func (d *driver) register(ctx context.Context, h hook, callback string, header http.Header) (string, error) {
	reply, err := d.Do(ctx, remote.Request{
		Method: http.MethodPost, URL: d.hooksURL(h), Header: header,
		JSON: map[string]any{"callbackUrl": callback, "scope": map[string]string{h.scope: h.id}, "autoReactivateHook": true},
	})
	if err == nil {
		if location, err := url.Parse(reply.Header.Get("Location")); err == nil && location.Path != "" {
			return path.Base(location.Path), nil
		}
	} else if !remote.HasStatus(err, http.StatusConflict) {
		return "", err
	}
	return d.findHook(ctx, h, callback, header)
}

func (d *driver) findHook(ctx context.Context, h hook, callback string, header http.Header) (string, error) {
	var query url.Values
	rows, err := d.List("hookId", func(int, int) (remote.Page, error) {
		reply, err := d.JSON(ctx, remote.Request{URL: d.hooksURL(h), Query: query, Header: header})
		_, state, more := strings.Cut(reply.Get("links.next").String(), "pageState=")
		state, _, _ = strings.Cut(state, "&")
		if plain, err := url.PathUnescape(state); err == nil { // base64, so a plus is no space
			state = plain
		}
		query = url.Values{"pageState": {state}}
		return remote.Page{Rows: reply.Get("data"), More: more}, err
	})
	if err != nil {
		return "", err
	}
	for _, row := range rows {
		if row.Get("callbackUrl").String() == callback && row.Get("scope."+h.scope).String() == h.id {
			return row.Get("hookId").String(), nil
		}
	}
	return "", errors.New("the webhook for " + h.event + " exists, but is not listed for this account")
}
