export default function Evaluate() {
  return null;
}
