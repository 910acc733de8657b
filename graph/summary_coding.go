package graph

import (
	"bytes"
	"encoding/gob"
	"sync"
)

// A stored summary is a gob stream of its own: the description of its types, and then its value. Reading the description takes
// longer than reading the value, and it is the same for all that one process has written. So a decoder reads it only once.

// summaryCoder is an encoder or a decoder that is past a description.
type summaryCoder struct {
	description []byte
	stream      bytes.Buffer
	encoder     *gob.Encoder
	decoder     *gob.Decoder
}

var summaryEncoders, summaryDecoders sync.Pool

func encodeSummary(s summary) []byte {
	c, used := summaryEncoders.Get().(*summaryCoder)
	if !used {
		c = &summaryCoder{}
		c.encoder = gob.NewEncoder(&c.stream)
	}
	defer summaryEncoders.Put(c)
	c.stream.Reset()
	c.stream.Write(c.description)
	if err := c.encoder.Encode(s); err != nil {
		panic(err) // our own types always encode
	}
	data := bytes.Clone(c.stream.Bytes())
	if !used {
		c.description = bytes.Clone(data[:lastMessage(data)])
	}
	return data
}

func decodeSummary(data []byte) (s summary, err error) {
	description := data[:lastMessage(data)]
	c, used := summaryDecoders.Get().(*summaryCoder)
	if used && bytes.Equal(c.description, description) {
		data = data[len(description):]
	} else {
		c = &summaryCoder{description: bytes.Clone(description)}
		c.decoder = gob.NewDecoder(&c.stream)
	}
	c.stream.Write(data)
	if err = c.decoder.Decode(&s); err == nil {
		summaryDecoders.Put(c)
	}
	return s, err
}

// lastMessage returns where that of a gob stream starts. Each opens with its length: a byte under 128, or else the negated
// count of the bytes that follow and hold it.
func lastMessage(stream []byte) (start int) {
	const longest = 4 // bytes of a length; a stream with more is damaged, which its decoder finds
	for at := 0; at < len(stream); {
		start = at
		length := int(stream[at])
		if at++; length >= 128 {
			digits := stream[at:min(len(stream), at+min(256-length, longest))]
			length, at = 0, at+len(digits)
			for _, digit := range digits {
				length = length<<8 | int(digit)
			}
		}
		at += length
	}
	return start
}
