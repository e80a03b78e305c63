package action

import (
	"context"
	"encoding/json"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

// An Upload is a stored file with its content.
type Upload struct {
	Hash string
	Name string
	Data []byte
}

// A File is the result of an action that gives a document. A download gets its
// bytes; any other call gets its name, size and address. The action must have
// the effect Reads, because a download runs it again.
type File struct {
	Name string `json:"name"`
	Type string `json:"type" doc:"Its media type."`
	Size int    `json:"size"`
	URL  string `json:"url" doc:"Fetch it with the same credential, or give it to your person."`
	Data []byte `json:"-"`
}

// DownloadURL returns the address at which an action that gives a File serves it.
func (c *Call) DownloadURL(name string, arguments map[string]any) (string, error) {
	text, err := json.Marshal(arguments)
	query := url.Values{"arguments": {string(text)}}
	return "/api/v1/projects/" + c.Project.ID + "/downloads/" + name + "?" + query.Encode(), err
}

// Upload stores a file for a member to name in a later call.
func (r *Runner) Upload(ctx context.Context, who access.Identity, project, name string, data []byte) (store.File, error) {
	file := store.File{Hash: store.ContentHash(data), Name: plainName(name), Size: int64(len(data)), User: who.User}
	if len(data) == 0 {
		return file, refusal.New(refusal.InvalidInput, "%s is empty.", file.Name).Then("Export the file again, and upload that.")
	}
	if err := r.MayUpload(ctx, who, project); err != nil {
		return file, err
	}
	return file, r.Store.Upload(ctx, project, file, data)
}

// MayUpload lets a door refuse an upload before it has read the content.
func (r *Runner) MayUpload(ctx context.Context, who access.Identity, project string) error {
	actor, err := r.Admit(ctx, who, project)
	if err == nil && !actor.Role.Among(access.Contributors...) {
		return refusal.New(refusal.Forbidden, "A %s cannot upload files.", actor.Role)
	}
	return err
}

// plainName keeps of a file's name what is safe to store and show.
func plainName(name string) string {
	const longest = 200
	letters := []rune(strings.Map(func(c rune) rune {
		if c < ' ' {
			return -1
		}
		return c
	}, path.Base(strings.ReplaceAll(name, `\`, "/"))))
	if name = string(letters[max(0, len(letters)-longest):]); name == "" || name == "." || name == "/" {
		return "The file"
	}
	return name
}

// Upload returns a file that the caller's own user uploaded. Use it for a file
// argument, so that knowing a hash opens nobody else's file.
func (c *Call) Upload(hash string) (Upload, error) {
	return c.file(hash, func(f store.File) bool { return f.User == c.Actor.User })
}

// File returns any of the project's files. Use it for a hash that comes from an
// item that the caller may see.
func (c *Call) File(hash string) (Upload, error) {
	return c.file(hash, func(store.File) bool { return true })
}

func (c *Call) file(hash string, wanted func(store.File) bool) (Upload, error) {
	if made, ok := c.files[hash]; ok {
		return made, nil
	}
	if c.giveWay != nil {
		c.giveWay()
		return Upload{}, errTooHeavy
	}
	files, err := c.tx.Files(c.Project.ID, hash)
	if err != nil {
		return Upload{}, err
	}
	i := slices.IndexFunc(files, wanted)
	if i < 0 {
		return Upload{}, refusal.New(refusal.NotFound, "No file %.70q has been uploaded.", hash).
			Then("POST its bytes to /api/v1/projects/%s/files?name=NAME, and pass the result's file.", c.Project.ID)
	}
	data, err := c.tx.FileContent(files[i])
	return Upload{Hash: hash, Name: files[i].Name, Data: data}, err
}

// PutFile stores content that the call made, and returns its hash.
func (c *Call) PutFile(name string, data []byte) string {
	file := store.File{Hash: store.ContentHash(data), Name: plainName(name), Size: int64(len(data)), User: c.Actor.User}
	if c.files == nil {
		c.files = map[string]Upload{}
	}
	c.files[file.Hash] = Upload{Hash: file.Hash, Name: file.Name, Data: data}
	c.Defer(func(tx *store.Tx) error { return tx.PutFile(c.Project.ID, file, data) })
	return file.Hash
}
