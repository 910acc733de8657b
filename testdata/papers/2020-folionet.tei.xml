<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented paper: its authors, methods, datasets and results do not exist. -->
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc>
  <titleStmt><title level="a" type="main">FolioNet: Question Answering over Whole Books</title></titleStmt>
  <sourceDesc><biblStruct><analytic>
    <author><persName><forename type="first">Wes</forename><surname>Mythical</surname></persName><affiliation><orgName type="institution">Invented University</orgName><address><country key="DE">Germany</country></address></affiliation></author>
    <author><persName><forename type="first">Xia</forename><surname>Fictional</surname></persName><affiliation><orgName type="institution">Invented University</orgName><address><country key="DE">Germany</country></address></affiliation></author>
  </analytic><monogr><title level="m">Proceedings of ACL</title><imprint><date type="published" when="2020"/></imprint></monogr></biblStruct></sourceDesc>
</fileDesc>
<profileDesc><abstract><p>This paper is invented, as are its authors and its results. We propose FolioNet, a new model for question answering.</p></abstract></profileDesc></teiHeader>
<text><body>
  <div><head n="1">Introduction</head><p>Many applications depend on question answering. Earlier models such as ScribeFormer <ref type="bibr" target="#b0">[1]</ref> still fail on hard examples. FolioNet extends ScribeFormer to whole books.</p></div>
  <div><head n="2">Method</head><p>Our FolioNet model reads its input in two stages. We use OspreyDet <ref type="bibr" target="#b1">[2]</ref> as the encoder. We train FolioNet with the GlideGrad optimizer <ref type="bibr" target="#b2">[3]</ref> and apply dropout after each layer.</p></div>
  <div><head n="3">Experiments</head><p>We evaluate on the RiddleBench dataset <ref type="bibr" target="#b3">[4]</ref>. We evaluate on the FableQA dataset <ref type="bibr" target="#b4">[5]</ref>. For question answering we report F1 and exact match. We compare FolioNet with ScribeFormer <ref type="bibr" target="#b0">[1]</ref> and SGN <ref type="bibr" target="#b5">[6]</ref>. FolioNet achieves the best F1 on RiddleBench.</p></div>
  <div><head n="4">Conclusion</head><p>We have studied question answering, and leave harder examples to future work.</p></div>
  <figure type="table"><head>Table 1</head><figDesc>Results on RiddleBench.</figDesc><table>
    <row><cell>Method</cell><cell>F1</cell></row>
    <row><cell>ScribeFormer <ref type="bibr" target="#b0">[1]</ref></cell><cell>63.2</cell></row>
    <row><cell>SGN <ref type="bibr" target="#b5">[6]</ref></cell><cell>66.3</cell></row>
    <row><cell>FolioNet</cell><cell>71.0</cell></row>
  </table></figure>
</body><back><div type="references"><listBibl>
  <biblStruct xml:id="b0"><analytic><title level="a">ScribeFormer: Pretraining for Question Answering</title><author><persName><forename type="first">Tom</forename><surname>Illusory</surname></persName></author><author><persName><forename type="first">Pia</forename><surname>Suppose</surname></persName></author></analytic><monogr><title level="m">NAACL</title><imprint><date type="published" when="2018"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b1"><analytic><title level="a">OspreyDet: Object Detection without Anchors over Water</title><author><persName><forename type="first">Jin</forename><surname>Imaginary</surname></persName></author><author><persName><forename type="first">Cai</forename><surname>Example</surname></persName></author></analytic><monogr><title level="m">ICCV</title><imprint><date type="published" when="2019"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b2"><analytic><title level="a">GlideGrad: A Gentle Optimizer for Deep Networks</title><author><persName><forename type="first">Zed</forename><surname>Madeup</surname></persName></author></analytic><monogr><title level="m">ICML</title><imprint><date type="published" when="2013"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b3"><analytic><title level="a">RiddleBench: A Dataset of Questions with a Twist</title><author><persName><forename type="first">Rex</forename><surname>Storybook</surname></persName></author><author><persName><forename type="first">Sue</forename><surname>Fabled</surname></persName></author></analytic><monogr><title level="m">ACL</title><imprint><date type="published" when="2017"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b4"><analytic><title level="a">QuillNet: Reading Fables to Answer Questions</title><author><persName><forename type="first">Nia</forename><surname>Makebelieve</surname></persName></author><author><persName><forename type="first">Oli</forename><surname>Figment</surname></persName></author></analytic><monogr><title level="m">ACL</title><imprint><date type="published" when="2016"/></imprint></monogr></biblStruct>
  <biblStruct xml:id="b5"><analytic><title level="a">SGN: Sentence Graph Networks for Question Answering</title><author><persName><forename type="first">Uma</forename><surname>Notional</surname></persName></author><author><persName><forename type="first">Vic</forename><surname>Fanciful</surname></persName></author></analytic><monogr><title level="m">EMNLP</title><imprint><date type="published" when="2019"/></imprint></monogr></biblStruct>
</listBibl></div></back></text>
</TEI>
