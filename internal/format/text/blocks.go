package text

import (
	"bytes"
	"strings"
	"unsafe"
)

// Blocks is a file's text in pieces, each of which ends with a line.
type Blocks struct {
	Texts    []string
	Encoding string
	Guessed  bool
}

const blockBytes = 32 << 10

// DecodeBlocks is DecodeAs for a large file that is read line by line. A block
// that is all ASCII, as nearly all of an export are, is not copied: it shares
// data's memory, so data must not change afterwards.
func DecodeBlocks(data []byte, name string) (Blocks, error) {
	var blocks Blocks
	if name == "" {
		name, blocks.Guessed = detect(data)
	}
	empty, err := DecodeAs(nil, name)
	if err != nil {
		return Blocks{}, err
	}
	blocks.Encoding = empty.Encoding
	// In these, a byte below 128 can be part of any character.
	opaque := strings.HasPrefix(blocks.Encoding, "utf-16") || blocks.Encoding == "iso-2022-jp"
	for len(data) > 0 {
		end := len(data)
		if at := bytes.IndexByte(data[min(blockBytes, end):], '\n'); at >= 0 && !opaque {
			end = blockBytes + at + 1
		}
		block := Decoded{Text: unsafe.String(&data[0], end)}
		if opaque || asciiPrefix(data[:end]) < end {
			if block, err = DecodeAs(data[:end], name); err != nil {
				return Blocks{}, err
			}
		}
		blocks.Texts, data = append(blocks.Texts, block.Text), data[end:]
	}
	return blocks, nil
}
