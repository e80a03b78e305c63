package procore

import (
	"context"
	"crypto/subtle"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
)

const payloadVersion = "v4.0"

// resources are those that the feeds read, in lower case.
var resources = []string{"rfis", "rfi replies", "submittals", "drawings", "drawing revisions", "checklist lists", "inspections", "observation items", "coordination issues"}

// genuine compares the header that Procore echoes. It signs nothing.
func genuine(header http.Header, _ []byte, secret string) bool {
	return subtle.ConstantTimeCompare([]byte(header.Get("Authorization")), []byte("Bearer "+secret)) == 1
}

func (d *driver) Subscribe(ctx context.Context, callback string) error {
	base := "/rest/v2.0/companies/" + url.PathEscape(d.settings.Project.Account) + "/projects/{project}/webhooks"
	hook, err := d.hook(ctx, base, callback)
	if err != nil {
		return err
	}
	offered, err := d.List("name", func(pages, _ int) (remote.Page, error) {
		query := url.Values{"payload_version": {payloadVersion}, "page": {strconv.Itoa(pages + 1)}, "per_page": {perPage}}
		reply, err := d.Get(ctx, d.url(base+"/resources"), query)
		return remote.Page{Rows: reply.Get("data"), More: true}, err
	})
	if err != nil {
		return err
	}
	for _, resource := range offered {
		name := resource.Get("name").String()
		if !slices.Contains(resources, strings.ToLower(name)) {
			continue
		}
		for _, event := range remote.Strings(resource.Get("actions")) {
			_, err := d.Post(ctx, d.url(base+"/hooks/"+url.PathEscape(hook)+"/triggers"), map[string]string{"resource_name": name, "event_type": event})
			exists := remote.HasStatus(err, http.StatusConflict) || remote.HasStatus(err, http.StatusUnprocessableEntity)
			if err != nil && !exists {
				return err
			}
		}
	}
	return nil
}

// hook returns the id of our hook, which it makes if there is none with today's secret.
func (d *driver) hook(ctx context.Context, base, callback string) (string, error) {
	namespace := "holdpoint-" + d.secrets.Edition()
	hooks, err := d.list(ctx, base+"/hooks", url.Values{"namespace": {namespace}}, nil)
	if err != nil {
		return "", err
	}
	for _, hook := range hooks {
		if hook.Get("destination_url").String() == callback {
			return hook.Get("id").String(), nil
		}
	}
	made, err := d.Post(ctx, d.url(base+"/hooks"), map[string]any{
		"payload_version": payloadVersion, "namespace": namespace, "destination_url": callback,
		"destination_headers": map[string]string{"Authorization": "Bearer " + d.secrets.HookSecret()},
	})
	return made.Get("data.id").String(), err
}
