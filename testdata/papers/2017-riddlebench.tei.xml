<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented paper: its authors, methods, datasets and results do not exist. -->
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc>
  <titleStmt><title level="a" type="main">RiddleBench: A Dataset of Questions with a Twist</title></titleStmt>
  <sourceDesc><biblStruct><analytic>
    <author><persName><forename type="first">Rex</forename><surname>Storybook</surname></persName><affiliation><orgName type="institution">Invented University</orgName><address><country key="CA">Canada</country></address></affiliation></author>
    <author><persName><forename type="first">Sue</forename><surname>Fabled</surname></persName><affiliation><orgName type="institution">Invented University</orgName><address><country key="CA">Canada</country></address></affiliation></author>
  </analytic><monogr><title level="m">Proceedings of ACL</title><imprint><date type="published" when="2017"/></imprint></monogr></biblStruct></sourceDesc>
</fileDesc>
<profileDesc><abstract><p>This paper is invented, as are its authors and its results. We introduce RiddleBench, a new dataset for question answering.</p></abstract></profileDesc></teiHeader>
<text><body>
  <div><head n="1">Introduction</head><p>Many applications depend on question answering. Earlier models such as QuillNet <ref type="bibr" target="#b0">[1]</ref> still fail on hard examples.</p></div>
  <div><head n="2">Approach</head><p>We collect the RiddleBench dataset from public sources, and check every example twice.</p></div>
  <div><head n="3">Experiments</head><p>We evaluate on the RiddleBench dataset. We evaluate on the FableQA dataset <ref type="bibr" target="#b0">[1]</ref>. For question answering we report F1 and exact match. We compare QuillNet <ref type="bibr" target="#b0">[1]</ref> and InkReader <ref type="bibr" target="#b1">[2]</ref>. All models reach a lower F1 on RiddleBench.</p></div>
  <div><head n="4">Conclusion</head><p>We have studied question answering, and leave harder examples to future work.</p></div>
  <figure type="table"><head>Table 1</head><figDesc>Results on RiddleBench.</figDesc><table>
    <row><cell>Method</cell><cell>F1</cell></row>
    <row><cell>QuillNet <ref type="bibr" target="#b0">[1]</ref></cell><cell>54.8</cell></row>
    <row><cell>InkReader <ref type="bibr" target="#b1">[2]</ref></cell><cell>58.9</cell></row>
  </table></figure>
</body><back><div type="references"><listBibl>
  <biblStruct xml:id="b0"><analytic><title level="a">QuillNet: Reading Fables to Answer Questions</title><author><persName><forename type="first">Nia</forename><surname>Makebelieve</surname></persName></author><author><persName><forename type="first">Oli</forename><surname>Figment</surname></persName></author></analytic><monogr><title level="m">ACL</title><imprint><date type="published" when="2016"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b1"><analytic><title level="a">InkReader: Question Answering with Two Passes</title><author><persName><forename type="first">Pia</forename><surname>Suppose</surname></persName></author><author><persName><forename type="first">Quin</forename><surname>Hypothetical</surname></persName></author></analytic><monogr><title level="m">EMNLP</title><imprint><date type="published" when="2017"/></imprint></monogr></biblStruct>
</listBibl></div></back></text>
</TEI>
