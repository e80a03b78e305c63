package acc

import (
	"context"
	"crypto/hmac"
	"crypto/sha1" //nolint:gosec // the signature that Autodesk makes
	"encoding/hex"
	"net/http"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
)

func genuine(header http.Header, body []byte, secrets remote.Secrets) bool {
	mac := hmac.New(sha1.New, []byte(secrets.HookSecret()))
	mac.Write(body)
	return hmac.Equal([]byte(header.Get("X-Adsk-Signature")), []byte("sha1hash="+hex.EncodeToString(mac.Sum(nil))))
}

// Subscribe covers issues and files. Sheets have no event.
func (d *driver) Subscribe(ctx context.Context, callback string) error {
	base := d.settings.Address + "/webhooks/v1"
	secret := map[string]string{"token": d.secrets.HookSecret()}
	_, err := d.Do(ctx, remote.Request{Method: http.MethodPost, URL: base + "/tokens", JSON: secret})
	if remote.HasStatus(err, http.StatusBadRequest) || remote.HasStatus(err, http.StatusConflict) {
		_, err = d.Do(ctx, remote.Request{Method: http.MethodPut, URL: base + "/tokens/@me", JSON: secret})
	}
	if err != nil {
		return err
	}
	type hook struct{ system, event, scope, id string }
	var hooks []hook
	if folder := d.settings.Options[folderOption]; folder != "" {
		hooks = append(hooks, hook{"data", "dm.version.added", "folder", folder})
	}
	for _, change := range []string{"created", "updated", "deleted", "restored"} {
		hooks = append(hooks, hook{"autodesk.construction.issues", "issue." + change + "-1.0", "project", d.bareProject()})
	}
	for _, h := range hooks {
		_, err := d.Do(ctx, remote.Request{
			Method: http.MethodPost, URL: base + "/systems/" + h.system + "/events/" + h.event + "/hooks",
			JSON: map[string]any{"callbackUrl": callback, "scope": map[string]string{h.scope: h.id}, "autoReactivateHook": true},
		})
		if err != nil && !remote.HasStatus(err, http.StatusConflict) {
			return err
		}
	}
	return nil
}
