package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"path"
	"strings"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"
)

// A bucket keeps uploads in an S3-compatible store, under their hashes. Nothing
// in it is ever changed or deleted, so a backup and a copy can share it.
type bucket struct {
	client       *minio.Client
	name, prefix string
}

// openBucket uses only the address and keys that it is given. Its errors never
// quote the address, which holds a secret.
func openBucket(ctx context.Context, text string) (*bucket, error) {
	const attempts = 3
	malformed := errors.New("its address must look like https://KEY:SECRET@host/bucket?region=us-east-1")
	address, err := url.Parse(text)
	if err != nil || address.Scheme != "https" && address.Scheme != "http" {
		return nil, malformed
	}
	secret, _ := address.User.Password()
	name, prefix, _ := strings.Cut(strings.Trim(address.Path, "/"), "/")
	if secret == "" || name == "" {
		return nil, malformed
	}
	client, err := minio.New(address.Host, &minio.Options{
		Creds:      credentials.NewStaticV4(address.User.Username(), secret, ""),
		Secure:     address.Scheme == "https",
		Region:     cmp.Or(address.Query().Get("region"), "us-east-1"),
		MaxRetries: attempts,
	})
	if err != nil {
		return nil, err
	}
	exists, err := client.BucketExists(ctx, name)
	if err == nil && !exists {
		err = fmt.Errorf("there is no bucket %q", name)
	}
	return &bucket{client, name, prefix}, err
}

func (b *bucket) put(ctx context.Context, hash string, data []byte) error {
	_, err := b.client.PutObject(ctx, b.name, path.Join(b.prefix, hash), bytes.NewReader(data), int64(len(data)), minio.PutObjectOptions{})
	if err != nil {
		return fmt.Errorf("%w: the file store: %w", errUnreachable, err)
	}
	return nil
}

func (b *bucket) get(ctx context.Context, file File) ([]byte, error) {
	object, err := b.client.GetObject(ctx, b.name, path.Join(b.prefix, file.Hash), minio.GetObjectOptions{})
	if err != nil {
		return nil, err
	}
	defer object.Close()
	data := make([]byte, file.Size)
	if _, err := io.ReadFull(object, data); err != nil {
		return nil, fmt.Errorf("read %s from the file store: %w", file.Name, err)
	}
	if ContentHash(data) != file.Hash {
		return nil, fmt.Errorf("%s has been altered in the file store", file.Name)
	}
	return data, nil
}
