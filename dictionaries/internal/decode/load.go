// Package decode turns the bytes of a word list into UTF-8 text, in bounded
// memory, or says why they are not text.
package decode

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
)

// Limits bound what one list may cost.
type Limits struct {
	Bytes     int // after decompression
	Lines     int
	LineBytes int
	// An archive may expand by GzipRatio, once it is past GzipGrace bytes.
	GzipRatio, GzipGrace int
}

func (l Limits) errTooLarge() error {
	return fmt.Errorf("it is larger than the limit of %d MiB; split it into several lists", l.Bytes>>20)
}

const (
	chunkSize = 64 << 10
	gzipMagic = "\x1f\x8b"
	// A gzip inside a gzip happens when a download is compressed again.
	maxGzipLayers = 2
)

// Load reads all of a list, unpacking it if it is a gzip or the one file of a
// zip, whose name it then returns. The whole is needed because the last line can
// be the one that shows the encoding.
func Load(ctx context.Context, source io.Reader, given Encoding, limits Limits) (raw, member string, err error) {
	size := sizeHint(source)
	if size > limits.Bytes {
		return "", "", limits.errTooLarge()
	}
	packed := &countingReader{Reader: source}
	input := bufio.NewReaderSize(packed, chunkSize)
	head, _ := input.Peek(chunkSize) // a failure shows again in the read below
	if bytes.HasPrefix(head, []byte(zipMagic)) {
		var content io.Reader
		if content, member, err = openZip(ctx, input, size, limits); err != nil {
			return "", "", err
		}
		input = bufio.NewReaderSize(content, chunkSize)
		head, _ = input.Peek(chunkSize)
	}
	for layers := 0; layers < maxGzipLayers && bytes.HasPrefix(head, []byte(gzipMagic)); layers++ {
		unpacked, err := gzip.NewReader(input)
		if err != nil {
			return "", "", fmt.Errorf("broken gzip: %w", err)
		}
		input = bufio.NewReaderSize(gzipReader{unpacked}, chunkSize)
		head, _ = input.Peek(chunkSize)
	}
	if err := refuseBinary(string(head), given); err != nil {
		return "", "", err
	}
	raw, err = gather(ctx, input, size, &meter{limits: limits, packed: packed})
	return raw, member, err
}

// gather keeps input of unknown size in pieces and joins them at the end, since
// a buffer that grows leaves several times its size in garbage.
func gather(ctx context.Context, input io.Reader, expected int, meter *meter) (string, error) {
	const pieceSize = 1 << 20
	var pieces []string
	var piece strings.Builder
	piece.Grow(expected)
	chunk := make([]byte, chunkSize)
	for ctx.Err() == nil {
		n, readErr := input.Read(chunk)
		if err := meter.add(chunk[:n]); err != nil {
			return "", err
		}
		if piece.Len()+n > piece.Cap() {
			pieces, piece = append(pieces, piece.String()), strings.Builder{}
			piece.Grow(pieceSize)
		}
		piece.Write(chunk[:n])
		if errors.Is(readErr, io.EOF) {
			return strings.Join(append(pieces, piece.String()), ""), nil
		}
		if readErr != nil {
			return "", readErr
		}
	}
	return "", ctx.Err()
}

func sizeHint(source io.Reader) int {
	if file, ok := source.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return int(min(info.Size(), 1<<30))
		}
	}
	return 0
}

// A meter checks input against the limits as it arrives.
type meter struct {
	limits                        Limits
	packed                        *countingReader
	bytes, feeds, returns, inLine int
}

func (m *meter) add(chunk []byte) error {
	feeds, returns := bytes.Count(chunk, []byte("\n")), bytes.Count(chunk, []byte("\r"))
	m.bytes, m.feeds, m.returns = m.bytes+len(chunk), m.feeds+feeds, m.returns+returns
	// Counting whole chunks is exact enough for a limit that is thousands of them.
	if m.inLine += len(chunk); feeds+returns > 0 {
		m.inLine = 0
	}
	switch limits := m.limits; {
	case m.bytes > limits.GzipGrace && m.bytes/limits.GzipRatio > m.packed.count:
		return fmt.Errorf("this archive expands more than %d times, which no word list does; unpack it first if it is one", limits.GzipRatio)
	case m.bytes > limits.Bytes:
		return limits.errTooLarge()
	case max(m.feeds, m.returns) > limits.Lines:
		return fmt.Errorf("it has more lines than the limit of %d", limits.Lines)
	case m.inLine > limits.LineBytes:
		return fmt.Errorf("it has a line longer than the limit of %d MiB; break it into shorter lines", limits.LineBytes>>20)
	}
	return nil
}

// A countingReader also repeats its first error, which Peek would swallow.
type countingReader struct {
	io.Reader
	count int
	err   error
}

func (c *countingReader) Read(p []byte) (n int, err error) {
	if c.err == nil {
		n, c.err = c.Reader.Read(p)
		c.count += n
	}
	return n, c.err
}

// A gzipReader says that its errors come from a gzip.
type gzipReader struct{ *gzip.Reader }

func (g gzipReader) Read(p []byte) (int, error) {
	n, err := g.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = fmt.Errorf("broken gzip: %w", err)
	}
	return n, err
}
