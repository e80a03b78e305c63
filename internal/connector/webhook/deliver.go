package webhook

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/outbound"
)

const timeout = 15 * time.Second

type event struct {
	Type      string    `json:"type"`
	Timestamp time.Time `json:"timestamp"`
	Data      facts     `json:"data"`
}

type facts struct {
	Project  string        `json:"project"`
	Proposal string        `json:"proposal"`
	Kind     string        `json:"kind"`
	Subject  item.Ref      `json:"subject"`
	Digest   string        `json:"digest"`
	Receipt  string        `json:"receipt,omitempty"`
	Actor    access.Author `json:"actor"`
}

type delivery struct {
	Hook  string `json:"hook"`
	Event event  `json:"event"`
}

func init() {
	job := action.DefineJob(Module, "post_webhook", deliver)
	action.Subscribe(Module, func(c *action.Call, moved approval.Moved) error {
		p := moved.Proposal
		happened := event{"proposal." + p.Body.Status, c.Now, facts{
			Project: c.Project.ID, Proposal: p.ID, Kind: p.Body.Kind, Subject: p.Body.Subject,
			Digest: p.Body.Digest, Receipt: p.Body.Receipt, Actor: c.Actor.Author(),
		}}
		all, err := hooks.List(c, item.Query{Statuses: []string{active}})
		for _, h := range all {
			if h.Body.wants(happened.Type) {
				err = errors.Join(err, job.Enqueue(c, delivery{h.ID, happened}))
			}
		}
		return err
	})
}

func deliver(ctx context.Context, w action.Worker, d delivery) error {
	stored, err := w.Secret(ctx, d.Hook)
	if err != nil {
		return err
	}
	secret, address, known := strings.Cut(stored, " ")
	trouble := "Its address and secret are gone, as after an import or a lost key. Remove it, and add it again."
	if known {
		trouble = post(ctx, w.Client(), address, secret, d.Event)
	}
	err = w.Do(ctx, "webhook_delivery", func(c *action.Call) error {
		h, err := hooks.Get(c, d.Hook)
		if err == nil && h.Body.Status == active && h.Body.Trouble != trouble {
			h.Body.Trouble = trouble
			h.Save()
		}
		return err
	})
	if err == nil && known && trouble != "" {
		slog.Warn("a webhook was not delivered", "project", w.Project.ID, "webhook", d.Hook, "attempt", w.Attempt, "final", w.Last, "why", trouble)
		return errors.New(trouble)
	}
	return err
}

// post returns what went wrong, in words that never quote the address, or "".
func post(ctx context.Context, client *http.Client, address, secret string, e event) string {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	request, err := signedRequest(ctx, address, secret, e)
	if err != nil {
		return "Its address or secret cannot be read."
	}
	direct := *client
	direct.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	response, err := direct.Do(request)
	switch {
	case errors.Is(err, outbound.ErrInternal):
		return "Its name leads inside this server's own network."
	case err != nil:
		return "It could not be reached."
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusMultipleChoices {
		return fmt.Sprintf("It answered with status %d.", response.StatusCode)
	}
	return ""
}

func signedRequest(ctx context.Context, address, secret string, e event) (*http.Request, error) {
	body, err := json.Marshal(e)
	if err != nil {
		return nil, err
	}
	key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(secret, secretPrefix))
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	// The id is the same on every attempt, so that a receiver can drop a repeat.
	sum := sha256.Sum256(body)
	id, now := fmt.Sprintf("msg_%x", sum[:16]), strconv.FormatInt(time.Now().Unix(), 10)
	signature := hmac.New(sha256.New, key)
	fmt.Fprintf(signature, "%s.%s.%s", id, now, body)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Webhook-Id", id)
	request.Header.Set("Webhook-Timestamp", now)
	request.Header.Set("Webhook-Signature", "v1,"+base64.StdEncoding.EncodeToString(signature.Sum(nil)))
	return request, nil
}

func hostOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return parsed.Host
}
