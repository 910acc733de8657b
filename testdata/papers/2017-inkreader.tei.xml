<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented paper: its authors, methods, datasets and results do not exist. -->
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc>
  <titleStmt><title level="a" type="main">InkReader: Question Answering with Two Passes</title></titleStmt>
  <sourceDesc><biblStruct><analytic>
    <author><persName><forename type="first">Pia</forename><surname>Suppose</surname></persName><affiliation><orgName type="institution">Invented University</orgName><address><country key="US">United States</country></address></affiliation></author>
    <author><persName><forename type="first">Quin</forename><surname>Hypothetical</surname></persName><affiliation><orgName type="institution">Invented University</orgName><address><country key="US">United States</country></address></affiliation></author>
  </analytic><monogr><title level="m">Proceedings of EMNLP</title><imprint><date type="published" when="2017"/></imprint></monogr></biblStruct></sourceDesc>
</fileDesc>
<profileDesc><abstract><p>This paper is invented, as are its authors and its results. We propose InkReader, a new model for question answering.</p></abstract></profileDesc></teiHeader>
<text><body>
  <div><head n="1">Introduction</head><p>Many applications depend on question answering. Earlier models such as QuillNet <ref type="bibr" target="#b0">[1]</ref> still fail on hard examples. InkReader extends QuillNet with a second pass.</p></div>
  <div><head n="2">Method</head><p>Our InkReader model reads its input in two stages. We use KiteNet <ref type="bibr" target="#b1">[2]</ref> as the encoder. We train InkReader with the GlideGrad optimizer <ref type="bibr" target="#b2">[3]</ref> and apply dropout after each layer.</p></div>
  <div><head n="3">Experiments</head><p>We evaluate on the FableQA dataset <ref type="bibr" target="#b0">[1]</ref>. For question answering we report F1 and exact match. We compare InkReader with QuillNet <ref type="bibr" target="#b0">[1]</ref>. InkReader achieves the best F1 on FableQA.</p></div>
  <div><head n="4">Conclusion</head><p>We have studied question answering, and leave harder examples to future work.</p></div>
  <figure type="table"><head>Table 1</head><figDesc>Results on FableQA.</figDesc><table>
    <row><cell>Method</cell><cell>F1</cell></row>
    <row><cell>QuillNet <ref type="bibr" target="#b0">[1]</ref></cell><cell>54.8</cell></row>
    <row><cell>InkReader</cell><cell>59.0</cell></row>
  </table></figure>
</body><back><div type="references"><listBibl>
  <biblStruct xml:id="b0"><analytic><title level="a">QuillNet: Reading Fables to Answer Questions</title><author><persName><forename type="first">Nia</forename><surname>Makebelieve</surname></persName></author><author><persName><forename type="first">Oli</forename><surname>Figment</surname></persName></author></analytic><monogr><title level="m">ACL</title><imprint><date type="published" when="2016"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b1"><analytic><title level="a">KiteNet: Faster Aerial Object Detection</title><author><persName><forename type="first">Cai</forename><surname>Example</surname></persName></author><author><persName><forename type="first">Dan</forename><surname>Mockup</surname></persName></author></analytic><monogr><title level="m">ECCV</title><imprint><date type="published" when="2016"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b2"><analytic><title level="a">GlideGrad: A Gentle Optimizer for Deep Networks</title><author><persName><forename type="first">Zed</forename><surname>Madeup</surname></persName></author></analytic><monogr><title level="m">ICML</title><imprint><date type="published" when="2013"/></imprint></monogr></biblStruct>
</listBibl></div></back></text>
</TEI>
