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
	// An archive may grow to Expansion times its size. That is checked once it is past ExpansionAfter bytes.
	Expansion, ExpansionAfter int
}

func (l Limits) errTooLarge() error {
	return fmt.Errorf("it is larger than the limit of %d MiB; split it into several lists", l.Bytes>>20)
}

const (
	bufferSize = 64 << 10
	gzipMagic  = "\x1f\x8b"
	// A gzip inside a gzip happens when a download is compressed again.
	maxGzipLayers = 2
)

// Load reads all of a list, unpacking it if it is a gzip or the one file of a
// zip, whose name it then returns.
func Load(ctx context.Context, source io.Reader, limits Limits) (raw, nameInZip string, err error) {
	size := sizeHint(source)
	if size > limits.Bytes {
		return "", "", limits.errTooLarge()
	}
	packed := &countingReader{Reader: source}
	input, head := peek(packed)
	if strings.HasPrefix(head, zipMagic) {
		var content io.Reader
		content, nameInZip, err = openZip(ctx, input, size, limits)
		if err != nil {
			return "", "", err
		}
		input, head = peek(content)
	}
	for layers := 0; layers < maxGzipLayers && strings.HasPrefix(head, gzipMagic); layers++ {
		if input, head, err = gunzip(input); err != nil {
			return "", "", err
		}
	}
	if err := refuseBinary(head); err != nil {
		return "", "", err
	}
	raw, err = readAll(ctx, input, size, &meter{limits: limits, packed: packed})
	return raw, nameInZip, err
}

// gunzip is [peek] at what a gzip holds.
func gunzip(r io.Reader) (input io.Reader, head string, err error) {
	unpacked, err := gzip.NewReader(r)
	if err != nil {
		return nil, "", fmt.Errorf("broken gzip: %w", err)
	}
	input, head = peek(gzipReader{unpacked})
	return input, head, nil
}

// peek returns a reader of all of r, and its first bytes.
func peek(r io.Reader) (io.Reader, string) {
	buffered := bufio.NewReaderSize(r, bufferSize)
	head, _ := buffered.Peek(bufferSize) // a failure shows again when it is read
	return buffered, string(head)
}

// readAll returns the rest of the input. It keeps what passes the expected size in pieces and
// joins them at the end, since a buffer that grows leaves several times its size in garbage.
func readAll(ctx context.Context, input io.Reader, expected int, meter *meter) (string, error) {
	const pieceSize = 1 << 20
	var pieces []string
	var piece strings.Builder
	piece.Grow(expected)
	buffer := make([]byte, bufferSize)
	for ctx.Err() == nil {
		n, readErr := input.Read(buffer)
		if err := meter.add(buffer[:n]); err != nil {
			return "", err
		}
		if piece.Len()+n > piece.Cap() {
			pieces = append(pieces, piece.String())
			piece.Reset()
			piece.Grow(pieceSize)
		}
		piece.Write(buffer[:n])
		if errors.Is(readErr, io.EOF) {
			return strings.Join(append(pieces, piece.String()), ""), nil
		}
		if readErr != nil {
			return "", readErr
		}
	}
	return "", ctx.Err()
}

// sizeHint returns the size of a regular file, up to 1 GiB, or else 0.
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
	limits Limits
	// packed counts the bytes before decompression, and bytes those after.
	packed          *countingReader
	bytes           int
	lineFeeds       int
	carriageReturns int
	// lineBytes is about the length so far of the last line.
	lineBytes int
}

// add counts some more input, and returns an error if that passes a limit.
func (m *meter) add(data []byte) error {
	lineFeeds := bytes.Count(data, []byte("\n"))
	carriageReturns := bytes.Count(data, []byte("\r"))
	m.bytes += len(data)
	m.lineFeeds += lineFeeds
	m.carriageReturns += carriageReturns
	// Counting whole buffers is exact enough for a limit that is thousands of them.
	if lineFeeds+carriageReturns > 0 {
		m.lineBytes = 0
	} else {
		m.lineBytes += len(data)
	}

	limits := m.limits
	switch {
	case m.bytes > limits.ExpansionAfter && m.bytes/limits.Expansion > m.packed.count:
		return fmt.Errorf("this archive expands more than %d times, which no word list does; "+
			"unpack it first if it is one", limits.Expansion)
	case m.bytes > limits.Bytes:
		return limits.errTooLarge()
	case max(m.lineFeeds, m.carriageReturns) > limits.Lines:
		return fmt.Errorf("it has more lines than the limit of %d", limits.Lines)
	case m.lineBytes > limits.LineBytes:
		return fmt.Errorf("it has a line longer than the limit of %d MiB; break it into shorter lines",
			limits.LineBytes>>20)
	}
	return nil
}

// A countingReader counts the bytes that it reads. It also repeats its first error, which Peek would swallow.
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
