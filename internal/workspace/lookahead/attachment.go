package lookahead

import (
	"net/http"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

func checkPhotos(c *action.Call, hashes []string) error {
	for _, hash := range hashes {
		upload, err := c.Upload(hash)
		if err != nil {
			return err
		}
		if !strings.HasPrefix(http.DetectContentType(upload.Data), "image/") {
			return refusal.New(refusal.InvalidInput, "photos: %s is not a JPEG, PNG, WebP or GIF picture.", upload.Name)
		}
	}
	return nil
}

type attachmentInput struct {
	File string `json:"file" maxLength:"100"`
}

// among serves a file only through an item that holds it, so that the item's
// audience is the file's.
func (in attachmentInput) among(c *action.Call, hashes []string) (action.File, error) {
	if !slices.Contains(hashes, in.File) {
		return action.File{}, refusal.New(refusal.NotFound, "%s has no such file.", c.Subject().ID)
	}
	upload, err := c.File(in.File)
	mediaType := http.DetectContentType(upload.Data)
	if !strings.HasPrefix(mediaType, "image/") && mediaType != "application/pdf" {
		mediaType = "text/plain"
	}
	return action.File{Name: upload.Name, Type: mediaType, Data: upload.Data}, err
}
