package acc

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
)

// tag carries our key in a title or a comment. Search covers nothing else, and
// a custom attribute would need an administrator to define it.
func tag(write remote.Write) string { return " [" + write.Key + "]" }

func (d *driver) madeIssue(issue gjson.Result) remote.Made {
	id := issue.Get("id").String()
	return remote.Made{ID: id, Number: issue.Get("displayId").String(), Link: d.issueLink(id)}
}

func (d *driver) Find(ctx context.Context, write remote.Write) (*remote.Made, error) {
	if write.Kind == remote.Comment {
		comments, err := d.comments(ctx, write.Target)
		for _, comment := range comments {
			if strings.Contains(comment.Text, write.Key) {
				return &remote.Made{ID: comment.GUID, Link: d.issueLink(write.Target)}, nil
			}
		}
		return nil, err
	}
	rows, err := d.results(ctx, d.construction("issues", "/issues"), url.Values{"filter[search]": {write.Key}})
	for _, row := range rows {
		if strings.Contains(row.Get("title").String(), write.Key) {
			return new(d.madeIssue(row)), nil
		}
	}
	return nil, err
}

func (d *driver) Send(ctx context.Context, write remote.Write) (remote.Made, error) {
	if write.Kind == remote.Comment {
		return d.sendComment(ctx, write)
	}
	subtype := d.settings.Options[subtypeOption]
	if subtype == "" {
		return remote.Made{}, errors.New("Autodesk needs a type for new issues: choose one in the connection's settings")
	}
	issue, err := d.Post(ctx, d.construction("issues", "/issues"), map[string]any{
		"title": write.Title + tag(write), "description": write.Text, "issueSubtypeId": subtype, "status": "open", "published": true,
	})
	return d.madeIssue(issue), err
}

func (d *driver) sendComment(ctx context.Context, write remote.Write) (remote.Made, error) {
	address := d.construction("issues", "/issues/"+url.PathEscape(write.Target))
	issue, err := d.Get(ctx, address, nil)
	if err != nil {
		return remote.Made{}, remote.Unsent(err)
	}
	if issueRevision(issue) != write.Basis && !write.Overwrite {
		return remote.Made{}, &remote.Conflict{What: fmt.Sprintf("Issue %s has changed since it was last read. It is now %s (%s).",
			issue.Get("displayId").String(), issue.Get("status").String(), issueRevision(issue))}
	}
	comment, err := d.Post(ctx, address+"/comments", map[string]string{"body": write.Text + tag(write)})
	return remote.Made{ID: comment.Get("id").String(), Link: d.issueLink(write.Target)}, err
}
