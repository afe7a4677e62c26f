import { KieError, type PageImage } from "@kie/document";
import sharp from "sharp";

export interface SourcePage {
  width: number;
  height: number;
  render(longestSide: number): Promise<PageImage>;
}

export async function openImage(bytes: Buffer): Promise<SourcePage[]> {
  const damaged = (cause: Error): never => {
    throw new KieError("damaged-file", `the image can't be decoded (${cause.message.split("\n")[0]}).`, { cause });
  };
  const { autoOrient, space } = await sharp(bytes).metadata().catch(damaged);
  const grey = space === "b-w" || space === "grey16";
  const render = async (side: number): Promise<PageImage> => {
    const { data, info } = await sharp(bytes)
      .autoOrient()
      .resize(side, side, { fit: "inside", withoutEnlargement: true })
      .flatten({ background: "white" })
      .toColourspace(grey ? "b-w" : "srgb")
      .raw()
      .toBuffer({ resolveWithObject: true })
      .catch(damaged);
    return { width: info.width, height: info.height, channels: grey ? 1 : 3, data };
  };
  return [{ ...autoOrient, render }];
}
